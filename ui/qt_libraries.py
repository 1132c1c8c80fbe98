"""Qt needs some system libraries. This module lists them, and tells the user which are missing."""

import builtins
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from ui.cli.common import UNUSABLE, fail, print_error

App = TypeVar("App")

# These map each library to the Debian package that holds it.
TO_DRAW = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libX11.so.6": "libx11-6",
    "libzstd.so.1": "libzstd1",
}
FOR_A_WINDOW = TO_DRAW | {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
_NO_SCREEN = (
    "Start it from a desktop. With no screen, --screenshot works if QT_QPA_PLATFORM=offscreen is set,"
    " and the commands that `fathom --help` lists work as they are."
)


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _missing(needs: Mapping[str, str]) -> str:
    """Say which packages to install, if any. Each library is tried, since Qt names only the first or a wrong one."""
    packages = [package for library, package in needs.items() if not _loads(library)]
    if sys.platform != "linux" or not packages:
        return ""
    return (
        "Qt needs system libraries that are not installed. On Debian or Ubuntu, run:\n"
        f"  sudo apt install {' '.join(packages)}"
    )


@contextmanager
def importing_qt(needs: Mapping[str, str]) -> Iterator[None]:
    """End the command with advice if an import fails for want of a system library."""
    try:
        # PySide hooks every later import, and reads its source, to look for options that we never use.
        plain_import = builtins.__import__
        import PySide6.QtCore  # noqa: F401

        builtins.__import__ = plain_import
        yield
    except ImportError:
        if advice := _missing(needs):
            fail(advice)
        raise


def _why_no_start(needs: Mapping[str, str], qt_said: list[str]) -> str:
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    reasons = [_missing(needs)]
    if sys.platform == "linux" and needs is FOR_A_WINDOW and chosen in ("", "xcb", "wayland"):
        if not screen:
            reasons.append(f"There is no screen for the window: DISPLAY is not set. {_NO_SCREEN}")
        elif not any(reasons):
            reasons.append(f"The screen “{screen}” does not answer. {_NO_SCREEN}")
    return "\n".join(filter(None, reasons)) or "\n".join(["Qt could not start.", *qt_said]).strip()


def start_qt(make_application: Callable[[], App], needs: Mapping[str, str]) -> App:
    """Make the application. If Qt is about to abort, as it does with no screen, say why and exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    said: list[str] = []

    def hear(kind: QtMsgType, _: object, message: str) -> None:
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            print_error(_why_no_start(needs, said))
            os._exit(UNUSABLE)  # an exception would not get past Qt

    qInstallMessageHandler(hear)
    application = make_application()
    qInstallMessageHandler(None)
    for message in said:
        print(message, file=sys.stderr)
    return application
