import plistlib
from pathlib import Path
from runpy import run_path

import pytest

from ui.qt_libraries import FOR_A_WINDOW, TO_DRAW

ROOT = Path(__file__).parents[1]


def test_the_notice_is_current():
    written = run_path(str(ROOT / "packaging" / "notice.py"))["notice"]()
    assert (ROOT / "NOTICE").read_text("utf-8") == written, "run: uv run packaging/notice.py"


@pytest.mark.parametrize(("file", "needs"), [(".ci/run", TO_DRAW), ("docs/installing.md", FOR_A_WINDOW)])
def test_lists_of_system_packages_are_whole(file, needs):
    words = (ROOT / file).read_text("utf-8").replace("(", " ").replace(")", " ").split()
    assert set(needs.values()) <= set(words)


def test_macos_is_told_of_every_kind_of_file_that_opens():
    plist = plistlib.loads(plistlib.dumps(run_path(str(ROOT / "packaging" / "contents.py"))["info_plist"]()))
    ours, foreign = plist["CFBundleDocumentTypes"]
    assert (ours["LSItemContentTypes"], foreign["CFBundleTypeExtensions"]) == (["public.json"], ["blk"])
