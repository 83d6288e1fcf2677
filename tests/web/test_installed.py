"""The last commit, installed in each way that users do and tried outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import chess
import chess.engine
import pytest
from playwright.sync_api import expect

from tests.helpers import ROOT
from tests.server.helpers import Server

pytestmark = pytest.mark.slow


def succeed(folder, *command, given="", **environment):
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | environment,
        input=given,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


def python_of(version):
    pyenv = sorted(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"))
    found = [*pyenv, shutil.which(f"python{version}")][0]
    return found or pytest.fail(f"Python {version} is not installed")


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    succeed(folder, "git", "clone", ROOT, "clone")
    succeed(folder, sys.executable, "-m", "build", "--sdist", "--outdir", ".", "clone")
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """A PATH with every other program."""
    folder = tmp_path_factory.mktemp("bin")
    for program in Path("/usr/bin").iterdir():
        if program.name not in ("node", "nodejs", "npm", "npx", "corepack"):
            (folder / program.name).symlink_to(program)
    return str(folder)


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
@pytest.mark.parametrize("version", ["3.11", "3.13"])
def test_it_plays(version, way, sdist, without_node, person, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    succeed(tmp_path, python_of(version), "-m", "venv", "venv")
    programs, source = tmp_path / "venv/bin", f"git+{ROOT.as_uri()}" if way == "git" else sdist
    pip = [programs / "pip", "--no-cache-dir"]
    if way == "wheel":
        succeed(tmp_path, *pip, "wheel", "--no-deps", sdist)
        source = next(tmp_path.glob("*.whl"))
    succeed(tmp_path, *pip, "install", "--no-compile", source, PATH=without_node)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(programs))

    regence = programs / "regence"
    assert succeed(tmp_path, regence, "perft", "4").endswith("\n197281\n")
    assert "Sicilian" in succeed(tmp_path, regence, "convert", "-", "--openings", given="1. e4 c5")
    assert "<script" in succeed(tmp_path, regence, "review", "-", "--to", "html", given="1. f3 e5")
    board = chess.Board()
    with chess.engine.SimpleEngine.popen_uci(str(programs / "regence-uci")) as engine:
        while not board.is_game_over(claim_draw=True):
            board.push(engine.play(board, chess.engine.Limit(nodes=5000)).move)

    server = Server(tmp_path)
    server.program = regence
    with server:
        you = person(server).visit()
        you.press("Play the computer")
        you.sees("Your move")
        you.drag("e2", "e4")
        expect(you.page.locator(".sheet-of-moves button")).to_have_count(2)
        you.begin("shared")
        for ply, move in enumerate(("f2f3", "e7e5", "g2g4", "d8h4"), 1):
            you.click(move[:2], move[2:])
            expect(you.page.locator(".sheet-of-moves button")).to_have_count(ply)
        you.sees("Black wins by checkmate.")
        assert server.ask("GET", "/lessons")
