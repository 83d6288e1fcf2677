"""What a command leaves when a signal ends it."""

import os
import shlex
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.helpers import program, regence, wait_until
from tests.pgn.helpers import club_games

SIGNALS = pytest.mark.parametrize(
    "number", [signal.SIGTERM, signal.SIGHUP], ids=lambda number: number.name
)
ENDLESS = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR #12\n"
EASY = "kbK5/pp6/1P6/8/8/8/8/R7 #2\n"


@pytest.fixture(scope="module")
def games():
    """Several blocks, so that workers start."""
    return "".join(f"{game}\n\n" for game in club_games(300)).encode() * 40


@contextmanager
def start_command(folder, *command):
    """It has its own process group. Its input stays open, so it cannot end before the signal."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def feed(process, text):
    process.stdin.write(text)
    process.stdin.flush()


def drafts(folder):
    return list(folder.glob(".*.part"))


def assert_ended_by(process, number):
    assert process.wait(60) in (-number, 128 + number)
    # Every worker holds this pipe, so it ends only when they all have.
    assert b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize(
    ("number", "send"),
    [
        (signal.SIGTERM, os.kill),
        (signal.SIGHUP, os.killpg),
        pytest.param(signal.SIGTERM, os.killpg, marks=pytest.mark.slow),
        pytest.param(signal.SIGHUP, os.kill, marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("more", ["-o a.pgn", "-o a.parquet --split 1000"])
def test_a_conversion_leaves_nothing(number, send, more, games, tmp_path):
    command = f"convert - --workers 2 {more}".split()
    with start_command(tmp_path, program("regence"), *command) as process:
        feed(process, games)
        wait_until(lambda: drafts(tmp_path))
        send(process.pid, number)
        assert_ended_by(process, number)
    assert list(tmp_path.iterdir()) == []


@SIGNALS
@pytest.mark.parametrize(
    "command",
    ["mine - -o a.epd", "review - -o a.html --workers 1", "convert - --from bpgn -o a.bpgn"],
)
def test_other_commands_leave_nothing(number, command, tmp_path):
    with start_command(tmp_path, program("regence"), *command.split()) as process:
        wait_until(lambda: drafts(tmp_path))
        process.send_signal(number)
        assert_ended_by(process, number)
    assert list(tmp_path.iterdir()) == []


def test_an_unfinished_review_is_private(tmp_path, saved_games):
    cache = saved_games.parent.parent / "cache/regence"
    cache.mkdir(0o755, parents=True)  # as an earlier release made it
    with start_command(tmp_path, program("regence"), "review", "-", "-o", "a.html") as process:
        wait_until(lambda: drafts(tmp_path))
        process.terminate()
        assert_ended_by(process, signal.SIGTERM)
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (cache, *cache.iterdir())]
    assert modes == [0o700, 0o600]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=lambda number: number.name)
def test_a_stopped_proof_leaves_the_earlier_solutions(number, tmp_path):
    (tmp_path / "problems").write_text(EASY + ENDLESS)
    regence("solve", "-", "-o", tmp_path / "a.txt", given=EASY)
    earlier = (tmp_path / "a.txt").read_text()
    command = "solve problems --seconds 0 -o a.txt".split()
    with start_command(tmp_path, program("regence"), *command) as process:
        wait_until(lambda: any(path.stat().st_size for path in drafts(tmp_path)))
        process.send_signal(number)
        assert_ended_by(process, number)
        assert (b"Sound" in process.stdout.read()) == (number == signal.SIGINT)
    assert ((tmp_path / "a.txt").read_text(), drafts(tmp_path)) == (earlier, [])


@SIGNALS
def test_a_game_is_saved_and_its_lock_removed(number, tmp_path):
    command = "play --two-players --file a.json".split()
    with start_command(tmp_path, program("regence"), *command) as process:
        feed(process, b"e4\n")
        wait_until((tmp_path / "a.pgn").exists)
        process.send_signal(number)
        assert_ended_by(process, number)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.json", "a.pgn"]


def test_under_nohup_a_hangup_is_ignored(tmp_path):
    line = f"trap '' HUP; exec {shlex.quote(program('regence'))} convert - --from pgn -o a.pgn"
    with start_command(tmp_path, "bash", "-c", line) as process:
        wait_until(lambda: drafts(tmp_path))
        process.send_signal(signal.SIGHUP)
        process.communicate(b"1. e4 *", timeout=60)
    assert (process.returncode, "1. e4" in (tmp_path / "a.pgn").read_text()) == (0, True)


def test_a_command_that_cannot_unwind_still_ends_and_leaves_nothing(tmp_path):
    script = """if True:
        import pathlib, sys
        from regence.support import signals
        from regence.support.files import atomic
        signals._CLEANUP_SECONDS = 0.1
        with signals.unwind_on_termination(), atomic.open_atomically(pathlib.Path("a")):
            try:
                print(flush=True)
                sys.stdin.read()
            finally:
                sys.stdin.read()
    """
    with start_command(tmp_path, sys.executable, "-c", script) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM
    assert list(tmp_path.iterdir()) == []
