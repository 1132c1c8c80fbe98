"""The bundled program starts here."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # The windowed program on Windows has no streams, and libraries write to them without asking.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()  # the optimiser's process starts here too
    if sys.argv[1:2] == ["--self-test"]:
        from from_inside import look_round

        look_round(sys.argv[2:])
    else:
        from ui.cli import main

        main()
