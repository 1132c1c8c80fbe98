"""Open the window, or with the word `test` run the tests. uv installs all that they need, and is fetched if missing."""

import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent


def find_uv() -> str:
    programs = ROOT / ".uv" / ("Scripts" if sys.platform == "win32" else "bin")
    if found := shutil.which("uv") or shutil.which("uv", path=programs):
        return found
    print("Installing uv, which will install the rest.", file=sys.stderr)
    venv.create(programs.parent, with_pip=True)
    if status := subprocess.call([programs / "python", "-m", "pip", "install", "--quiet", "uv"]):
        sys.exit(status)
    return str(programs / "uv")


if __name__ == "__main__":
    words, uv = sys.argv[1:], find_uv()
    command = ["--directory", ROOT, "pytest", *words[1:]] if words[:1] == ["test"] else ["fathom", *words]
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the program too, which needs time to save.
    sys.exit(subprocess.call([uv, "run", "--project", ROOT, *command]))
