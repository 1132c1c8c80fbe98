"""The catalog combines the packs of all games with the user's own parts."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from catalog.own_file import OwnParts, read_own_parts
from catalog.packs import Pack, shipped_pack
from catalog.parts import Part


class Catalog:
    """A catalog loads each game on first use. The user's rows are in `<game>.toml` in `custom_folder`."""

    def __init__(self, custom_folder: Path | None = None, warn: Callable[[str], object] | None = None) -> None:
        """Create a catalog that calls `warn` with each fault that it finds while reading a file of own parts."""
        self.custom_folder, self.warn = custom_folder, warn
        self._packs: dict[str, Pack] = {}
        self._own: dict[str, OwnParts] = {}

    def pack(self, game: str) -> Pack:
        if game not in self._packs:
            self._load(game, self._read(game))
        return self._packs[game]

    def own_file(self, game: str) -> Path:
        assert self.custom_folder
        return self.custom_folder / f"{game}.toml"

    def own_parts(self, game: str) -> Mapping[str, Part]:
        self.pack(game)
        return self._own[game].parts

    def reload(self) -> bool:
        """Read the own parts again, and return whether any have changed."""
        changed = False
        for game, old in list(self._own.items()):
            new = self._read(game)
            if (new.text, new.fault) != (old.text, old.fault):
                self._load(game, new)
                changed = True
        return changed

    def with_overrides(self, game: str, parts: Mapping[str, Part | None]) -> "Catalog":
        """Return a catalog with these changes to the own parts. A value of None removes a part."""
        own = {key: part for key, part in {**self.own_parts(game), **parts}.items() if part}
        changed = Catalog()
        changed._load(game, replace(self._own[game], parts=own))
        return changed

    def _read(self, game: str) -> OwnParts:
        return read_own_parts(self.own_file(game), game) if self.custom_folder else OwnParts()

    def _load(self, game: str, own: OwnParts) -> None:
        pack = replace(shipped_pack(game), fault=own.fault, unreadable=own.unreadable)
        self._own[game], self._packs[game] = own, pack.with_parts(own.parts.values())
        for message in filter(None, (own.fault, own.warning)):
            if self.warn:
                self.warn(message)
