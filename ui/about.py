"""The program's name, icon, version and notice of its libraries are defined here."""

from importlib import metadata
from pathlib import Path

NAME = "Fathom Workbench"
ICON = Path(__file__).with_name("assets") / "fathom-workbench.svg"
LIBRARIES_NOTICE = (
    "This program uses Qt and PySide6, which are the copyright of The Qt Company Ltd. and other contributors. "
    "They are used unchanged under the GNU Lesser General Public License (LGPL), version 3, as separate files "
    "that you may replace. Their source is at download.qt.io.\n\n"
    "A download that needs no Python also holds Python and the program's other libraries, each under its own "
    'licence. Its "licences" folder has the texts, with the LGPL and the notices for the code of others within Qt.'
)


def version() -> str:
    return metadata.version("fathom-workbench")
