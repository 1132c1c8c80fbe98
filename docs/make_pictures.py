"""Takes the README's pictures from the real program: `uv run --group bundle docs/make_pictures.py`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

DOCS = Path(__file__).resolve().parent
DESIGN = DOCS.parent / "catalog" / "designs" / "car-wars" / "harbour-patrol.json"
FATHOM = [sys.executable, "-c", "from ui.cli import main; main()"]

# For each picture, the arguments that go before its name, and how many colours it keeps.
PICTURES = {
    "window.png": (["--screenshot"], 256),  # a first start opens the same design
    "sheet.png": (["sheet", str(DESIGN), "--paper", "a4", "-o"], 16),
}
LARGEST = (1366, 1170)  # the window's own width, so that its text is not resampled


def main() -> None:
    with TemporaryDirectory() as scratch:
        settings = os.environ | {"FATHOM_HOME": scratch, "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
        for name, (arguments, colours) in PICTURES.items():
            subprocess.run([*FATHOM, *arguments, name], cwd=scratch, env=settings, check=True)
            picture = Image.open(Path(scratch, name)).convert("RGB")
            picture.thumbnail(LARGEST, Image.Resampling.LANCZOS)
            few = picture.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=1)
            few.save(DOCS / "pictures" / name, optimize=True)


if __name__ == "__main__":
    main()
