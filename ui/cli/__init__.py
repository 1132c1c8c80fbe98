"""This package is the `fathom` command. Only the window and `sheet` load Qt."""

import sys
from glob import glob
from io import TextIOWrapper

from ui.tuning import (
    FOR_A_COMMAND,
    collect_every,
    freeze_before_exit,
    gc_frozen,
    import_hashes_without_openssl,
    import_pint_without_numpy,
)


def expand_wildcards(words: list[str]) -> list[str]:
    """Expand * and ?, which Windows' shells leave to the program. A bracket there is only part of a name."""
    return [name for word in words for name in sorted(glob(word.replace("[", "[[]"))) or [word]]  # noqa: PTH207


def main() -> None:
    collect_every(FOR_A_COMMAND)
    # Windows would write redirected output in a code page that lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        with gc_frozen():
            import_hashes_without_openssl()
            import_pint_without_numpy()
            from ui.cli.app import run  # here, so that Ctrl+C is quiet while the libraries load
        sys.exit(run(expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        freeze_before_exit()
