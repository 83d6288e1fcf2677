"""The tool that makes the manual's pictures. Running it also checks the walkthroughs' steps."""

import re
import subprocess
import sys

import pytest

from tests.helpers import ROOT
from tests.manual.pages import PAGES

DOCS = ROOT / "docs"
MAX_BYTES = 100_000


def pictures_in(folder):
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.png")}


def run_tool(*arguments):
    command = [sys.executable, "-m", "tools.screenshots", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=280)


def test_every_picture_is_small_and_is_shown_on_a_page():
    shown = {
        ((ROOT / page).parent / link).resolve()
        for page, text in PAGES.items()
        for link in re.findall(r"!\[.+?\]\((.*?\.png)\)", text)
    }
    pictures = pictures_in(DOCS)
    assert {path.resolve() for path in pictures.values()} == shown
    assert [name for name, path in pictures.items() if path.stat().st_size > MAX_BYTES] == []


@pytest.mark.usefixtures("chromium")
def test_one_scene_can_be_made_alone(tmp_path):
    done = run_tool("old-book", "--output", tmp_path)
    assert done.returncode == 0, done.stderr
    assert list(pictures_in(tmp_path)) == ["walkthroughs/images/old-book-misprint.png"]


def test_an_unknown_scene_is_refused(tmp_path):
    done = run_tool("endgame", "--output", tmp_path)
    assert done.returncode == 2
    assert "there is no scene called endgame" in done.stderr


@pytest.mark.slow
@pytest.mark.usefixtures("chromium")
def test_every_walkthrough_can_be_followed_and_makes_its_pictures(tmp_path):
    done = run_tool("--output", tmp_path)
    assert done.returncode == 0, done.stderr
    assert set(pictures_in(tmp_path)) == set(pictures_in(DOCS))
