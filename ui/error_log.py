"""Unexpected errors are logged in the user's own folder."""

import logging
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from ui.about import NAME, version
from workbench.storage.home import home

_LARGEST_BYTES = 500_000


def log_file() -> Path:
    return home() / "errors.log"


def log_error(error: BaseException) -> str:
    """Log an error, and return a sentence that says where the details are."""
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            path, maxBytes=_LARGEST_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
    except OSError as failure:
        return f"The details could not be written to {path}: {failure.strerror}"
    handler.setFormatter(logging.Formatter("\n%(asctime)s %(message)s"))
    log = logging.Logger(NAME)
    log.addHandler(handler)
    system = f"Python {platform.python_version()}, {platform.platform()}"
    log.error("%s %s, %s", NAME, version(), system, exc_info=error)
    handler.close()
    return f"The details are in {path}"
