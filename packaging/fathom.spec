# PyInstaller's recipe. build.py runs it, once it has made the icons.
import sys
from importlib import metadata

from contents import BUILD, FOLDER, ROOT, info_plist, our_files, our_modules
from PyInstaller.utils.hooks import copy_metadata

from ui.about import NAME, version

UNUSED_QT = "Network Qml Quick QuickWidgets Sql Test UiTools Designer Help Xml DBus Concurrent".split()
# Our libraries import these only if they are there, or for things that we never do.
UNUSED = """_pytest pytest hypothesis mypy pydantic.mypy pydantic.v1.mypy setuptools PIL pygments rich tkinter
readline curses ssl _ssl _hashlib pyqtgraph.examples pyqtgraph.opengl numpy.f2py numpy.testing""".split()
OFTEN_MISSING = "libxcb-* libxkbcommon* libX11-xcb* libffi* libsqlite3* libbz2* liblzma* libexpat*".split()

# pyqtgraph imports this by name, and compiled tomli imports a helper whose name changes with each release.
hidden = ["PySide6.QtOpenGL", *(file.name.split(".")[0] for file in metadata.files("tomli") if "__mypyc" in file.name)]
data = [(str(path), str(path.parent.relative_to(ROOT))) for path in our_files() if path.suffix != ".py"]
data.append((str(ROOT / "docs"), "fathom-manual"))
found = Analysis(
    [str(ROOT / "packaging" / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*our_modules(), *hidden],
    datas=data + copy_metadata("fathom-workbench"),
    hookspath=[str(ROOT / "packaging" / "hooks")],
    excludes=UNUSED + [f"PySide6.Qt{name}" for name in UNUSED_QT],
    # The library fingerprints the rules' source, to notice an update that changes a design's figures.
    module_collection_mode={"catalog": "pyz+py", "workbench": "pyz+py"},
)
# Qt's translations are never loaded, and direct_url.json holds the builder's own path.
found.datas = [each for each in found.datas if not each[0].endswith((".qm", "direct_url.json"))]
# Nothing is drawn with OpenGL, so Windows needs no software stand-in for it.
found.binaries = [each for each in found.binaries if not each[0].endswith("opengl32sw.dll")]
if sys.platform == "linux":
    # A desktop's own fontconfig, glib and CUPS suit it better than the builder's.
    found.exclude_system_libraries(OFTEN_MISSING)
modules = PYZ(found.pure)


def program(name, *, console):
    icon = str(BUILD / "icon.ico") if sys.platform == "win32" else None
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("fathom", console=True)]
if sys.platform != "linux":
    programs.append(program(NAME, console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name=FOLDER, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(BUILD / "icon.icns"),
        version=version(),
        bundle_identifier="fathom-workbench",
        info_plist=info_plist(),
    )
