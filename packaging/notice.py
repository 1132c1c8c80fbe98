"""Write NOTICE from the `notice` of each pack, which the About dialog shows too."""

from pathlib import Path
from textwrap import fill

from catalog.packs import PACKS, games, shipped_pack
from ui.about import LIBRARIES_NOTICE

ROOT = Path(__file__).resolve().parents[1]
_OPENING = """\
Fathom Workbench is a free, unofficial aid for players of tabletop games. No game's owner endorses it.

The code is under the MIT licence, in LICENSE. That licence does not cover the packs in catalog/packs, whose \
figures come from the works credited below, or the font."""
_FONT = """\
Source Sans 3 is the copyright of Adobe, and is used under the SIL Open Font License 1.1, in \
ui/assets/OFL.txt. Source is a trademark of Adobe."""


def notice() -> str:
    sections = {"Fathom Workbench": _OPENING}
    for pack in map(shipped_pack, games()):
        licences = sorted((PACKS / pack.game).glob("*.txt"))
        places = [f"The licence is in catalog/packs/{pack.game}/{path.name}." for path in licences]
        sections[pack.name] = "\n\n".join([pack.notice, *places])
    sections |= {"The font": _FONT, "Libraries": LIBRARIES_NOTICE}
    blocks = []
    for title, text in sections.items():
        blocks.append(f"{title}\n{'-' * len(title)}")
        blocks += [fill(paragraph, 79, break_on_hyphens=False) for paragraph in text.split("\n\n")]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    (ROOT / "NOTICE").write_text(notice(), encoding="utf-8", newline="\n")
