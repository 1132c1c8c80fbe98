"""This module says what goes into the bundle, and where the bundle goes."""

import sys
from pathlib import Path

from ui.about import NAME
from workbench.formats.files import foreign_endings

ROOT = Path(__file__).resolve().parents[1]
BUILD, DIST = ROOT / "build", ROOT / "dist"
PACKAGES = ("catalog", "workbench", "ui")
FOLDER = "fathom-workbench"
BUNDLE = DIST / (f"{NAME}.app" if sys.platform == "darwin" else FOLDER)
COMMAND = BUNDLE / {"darwin": "Contents/MacOS/fathom", "win32": "fathom.exe"}.get(sys.platform, "fathom")


def our_files() -> list[Path]:
    paths = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path for path in paths if path.is_file() and "__pycache__" not in path.parts)


def our_modules() -> list[str]:
    """List the program's modules. Many are imported by name, where PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in our_files() if path.suffix == ".py")
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def info_plist() -> dict[str, object]:
    """Describe the app to macOS. It can open designs, but does not ask to be the usual program for JSON."""
    opens = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate"}
    foreign = [ending.removeprefix(".") for ending in foreign_endings()]
    return {
        "CFBundleExecutable": NAME,
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": "13.0",
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": "Design or scenario", "LSItemContentTypes": ["public.json"], **opens},
            {"CFBundleTypeName": "Another program's design", "CFBundleTypeExtensions": foreign, **opens},
        ],
    }
