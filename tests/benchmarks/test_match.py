import io
import math
import sys

import chess.engine
import chess.pgn
import pytest

from benchmarks.elo import elo, estimate
from regence.tablebase import default_tablebase
from tests.helpers import run

FAULTY = """
import sys, time
for line in sys.stdin:
    if line.startswith("go"):
        ANSWER
    print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
    last = line
"""

# Weak, and unlike a low skill level it plays the same game every time.
FIRST_MOVE = """
import sys, chess
for line in sys.stdin:
    if line.startswith("position fen "):
        fen, _, moves = line.removeprefix("position fen ").partition(" moves ")
        board = chess.Board(fen)
        for move in moves.split():
            board.push_uci(move)
    if line.startswith("go"):
        print("bestmove", min(move.uci() for move in board.legal_moves))
    print({"uci": "uciok", "isready": "readyok"}.get(line.strip(), ""), flush=True)
"""

OPEN_GAME = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -"


def scripted_engine(tmp_path, source):
    script = tmp_path / "scripted.py"
    script.write_text(source)
    return f"{sys.executable} {script}"


def match(tmp_path, *arguments, opening=OPEN_GAME):
    openings = tmp_path / "openings.epd"
    openings.write_text(f"{opening}\n")
    options = ["--games", 2, "--openings", openings, "--pgn", tmp_path / "games.pgn"]
    done = run(sys.executable, "-m", "benchmarks.match", *arguments, *options)
    assert done.returncode == 0, done.stderr
    text = io.StringIO((tmp_path / "games.pgn").read_text())
    return done.stdout, [chess.pgn.read_game(text) for _ in range(2)]


def test_elo():
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert elo(1) == math.inf
    # Shares of 1/4 and 3/4 deviate by 1/4, so 400 pairs leave 1.96 / 80 either way.
    assert estimate([0.5, 1.5] * 200) == pytest.approx((0, -17.06, 17.06), abs=0.02)


def test_each_opening_is_played_with_both_colours(tmp_path, stockfish):
    weak = scripted_engine(tmp_path, FIRST_MOVE)
    report, games = match(tmp_path, stockfish, weak, "--nodes", 2000)
    assert "+2 =0 -0" in report
    assert "faults: none" in report
    assert [game.headers["Result"] for game in games] == ["1-0", "0-1"]
    assert all(game.end().board().is_checkmate() for game in games)


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("exit()", "abandoned"),
        ('print("bestmove a1a8")', "rules infraction"),
        (
            'time.sleep(1.1); print("bestmove", "a7a6" if "moves" in last else "a2a3")',
            "time forfeit",
        ),
    ],
)
def test_faults_are_caught(tmp_path, answer, fault):
    command = scripted_engine(tmp_path, FAULTY.replace("ANSWER", answer))
    report, _ = match(tmp_path, "regence", command, "--clock", "1+0")
    assert f"faults: 2 {fault} by {sys.executable}" in report


def test_an_engine_that_lacks_the_variant_is_refused(tmp_path):
    """Its forfeits would otherwise be reported as our wins."""
    command = scripted_engine(tmp_path, FIRST_MOVE)
    options = ("--variant", "kingofthehill", "--games", "2", "--nodes", "100")
    done = run(sys.executable, "-m", "benchmarks.match", command, "regence", *options)
    assert (done.returncode, "does not play kingofthehill" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("opening", "result"),
    [
        ("1nb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk -", "1-0"),
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NB1KBNR w Kkq -", "0-1"),
    ],
)
def test_a_game_is_adjudicated_when_both_scores_agree(tmp_path, opening, result):
    players = "regence", "regence,Hash=1"
    report, games = match(tmp_path, *players, "--nodes", 2000, "--adjudicate", opening=opening)
    assert "+1 =0 -1" in report
    assert "faults: none" in report
    for game in games:
        assert (game.headers["Result"], game.headers["Termination"]) == (result, "adjudication")
        assert len(list(game.mainline_moves())) == 4
        assert game.end().eval().pov(result == "1-0") >= chess.engine.Cp(500)


def test_a_game_is_adjudicated_by_the_tables_that_are_there(tmp_path):
    default_tablebase().build("KPvK")
    options = "regence", "regence,Hash=1", "--nodes", 200, "--adjudicate"
    _, games = match(tmp_path, *options, opening="8/8/8/4k3/4p3/4K3/8/8 w - -")
    for game in games:
        assert (game.headers["Result"], len(list(game.mainline_moves()))) == ("1/2-1/2", 1)


def test_a_suite_counts_best_moves_and_moves_to_avoid(tmp_path):
    mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - -"
    (tmp_path / "a.epd").write_text(f'{mate} bm Ra8#;\n{mate} am Ra8#; id "odd";\n{mate} am Ke2;')
    done = run(sys.executable, "-m", "benchmarks.suite", tmp_path / "a.epd", "--seconds", 0.05)
    assert (done.stdout, done.stderr) == ("regence: 2 of 3\n", "odd: played Ra8#\n")
