"""Many designs can be exported as files in one folder."""

from collections import Counter
from pathlib import Path

from workbench.formats.design_file import export_json
from workbench.formats.files import FileError, atomic_write, file_stem, os_error_text
from workbench.formats.scenario_file import export_scenario_json
from workbench.model.report import Report
from workbench.scenarios.report import AnyReport, content_of


class FolderExporter:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.numbered: list[Path] = []  # the files whose plain name was taken
        self._taken: set[str] = set()
        self._tried: Counter[str] = Counter()

    def write(self, report: AnyReport) -> Path:
        """Write a design or a scenario under its name, with a number if need be. No existing file is ever changed."""
        text = export_json(report) if isinstance(report, Report) else export_scenario_json(report)
        content, stem = text.encode(), file_stem(content_of(report).title)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            path = self._next(stem)
            while path.exists() and not (path.is_file() and path.read_bytes() == content):
                path = self._next(stem)
        except OSError as error:
            raise FileError(self.path, f"cannot be written: {os_error_text(error)}") from None
        if not path.exists():
            with atomic_write(path) as draft:
                draft.write_bytes(content)
        if path.stem != stem:
            self.numbered.append(path)
        return path

    def _next(self, stem: str) -> Path:
        """Return the next path to try. Names must differ by more than case, which Windows and macOS ignore."""
        while True:
            self._tried[stem.casefold()] += 1
            number = self._tried[stem.casefold()]
            name = f"{stem} {number}.json" if number > 1 else f"{stem}.json"
            if name.casefold() not in self._taken:
                self._taken.add(name.casefold())
                return self.path / name
