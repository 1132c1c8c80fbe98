"""Build the bundle for this platform, and an archive of it, in dist/."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

import PyInstaller.__main__
from contents import BUILD, BUNDLE, DIST, FOLDER, ROOT
from packaging.requirements import Requirement
from PIL import Image
from PySide6.QtGui import QImageReader

from catalog.packs import PACKS
from ui.about import ICON, version
from ui.fonts import ASSETS

HERE = ROOT / "packaging"
# These hold only Qt's commercial licence, or none, but we use them under the LGPL.
QT_WHEELS = ("PySide6_Essentials", "shiboken6")


def make_icons() -> None:
    reader = QImageReader(str(ICON))
    reader.setScaledSize(reader.size() * 4)
    reader.read().save(str(BUILD / "icon.png"))
    with Image.open(BUILD / "icon.png") as picture:
        picture.save(BUILD / "icon.ico")
        picture.save(BUILD / "icon.icns")


def libraries(name: str) -> set[str]:
    """Return the distributions that `name` needs, directly or not."""
    needs = map(Requirement, metadata.requires(name) or [])
    direct = {need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})}
    return direct.union(*map(libraries, direct))


def copy_licences(folder: Path) -> None:
    for name in ("LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, folder / f"{name}.txt")
    licences = Path(shutil.copytree(HERE / "licences", folder / "licences"))
    for path in (ASSETS / "OFL.txt", *PACKS.glob("*/*.txt")):
        shutil.copy(path, licences)
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(place).glob("LICENSE*.txt"):
            shutil.copy(path, licences / "Python.txt")
    for library in map(metadata.distribution, libraries("fathom-workbench")):
        if library.name in QT_WHEELS:
            (licences / library.name).mkdir(exist_ok=True)
            shutil.copy(licences / "LGPL-3.0.txt", licences / library.name)
            continue
        for file in library.files or []:
            if file.parts[0].endswith(".dist-info") and file.parts[1].lower().startswith("licen"):
                copy = licences.joinpath(library.name, *file.parts[2:] or file.parts[1:])
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(file.read_binary())


def copy_system_licences(licences: Path) -> None:
    """Copy the licences of the libraries that were taken from a Debian or Ubuntu system."""
    taken = [f"*/{path.name}" for path in BUNDLE.glob("_internal/lib*.so*") if not path.is_symlink()]
    owners = subprocess.run(["dpkg", "--search", *taken], capture_output=True, text=True).stdout
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        for path in Path("/usr/share/doc", package).glob("copyright"):
            shutil.copy(path, licences / f"{package}.txt")


def strip_python() -> None:
    """Strip Python's debug symbols. PyInstaller's own option would strip numpy's too, which can break numpy."""
    patterns = ("libpython*", "python3*/lib-dynload/*.so", "sqlalchemy/**/*.so")
    files = [path for pattern in patterns for path in (BUNDLE / "_internal").glob(pattern)]
    subprocess.run(["strip", "--strip-debug", *files], check=True)


def make_archive() -> str:
    """Archive the bundle. On macOS the licences go beside the app, whose signature covers everything in it."""
    folder = BUNDLE
    if sys.platform == "darwin":
        folder = DIST / FOLDER
        shutil.rmtree(folder)
        shutil.copytree(BUNDLE, folder / BUNDLE.name, symlinks=True)
    copy_licences(folder)
    if shutil.which("dpkg"):
        copy_system_licences(folder / "licences")
    if sys.platform == "linux":
        strip_python()
        for path in (HERE / "fathom-workbench.desktop", HERE / "add-to-menu", ICON):
            shutil.copy(path, folder)
    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"{FOLDER}-{version()}-{system}-{platform.machine().lower()}"
    return shutil.make_archive(str(DIST / name), "zip" if system == "windows" else "gztar", DIST, FOLDER)


if __name__ == "__main__":
    BUILD.mkdir(exist_ok=True)
    make_icons()
    places = ["--workpath", str(BUILD), "--distpath", str(DIST)]
    PyInstaller.__main__.run([str(HERE / "fathom.spec"), "--noconfirm", "--log-level", "WARN", *places])
    print(make_archive())
