import sys

import pytest

from regence import STARTING_FEN, Board
from tests.helpers import KIWIPETE, run

KNOWN = [
    (STARTING_FEN, "standard", [1, 20, 400, 8902, 197281]),
    (KIWIPETE, "standard", [1, 48, 2039, 97862, 4085603]),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w", "standard", [1, 14, 191, 2812, 43238, 674624]),
    ("r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ", "standard", [1, 6, 264, 9467]),
    (
        "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf",
        "chess960",
        [1, 21, 528, 12189],
    ),
]


def read_suite(path):
    """Each position of a file, with a depth and its count."""
    lines = path.read_text().splitlines()
    if path.suffix == ".epd":
        for line in filter(None, lines):
            board, counts = Board.from_epd(line)
            yield from ((board, int(name[1:]), count) for name, count in counts.items())
        return
    for line in lines:
        kind, _, rest = line.partition(" ")
        if kind == "id":
            chess960 = path.stem == "chess960" or rest.startswith(("xfen-", "hside-"))
        elif kind == "epd":
            board = Board(rest, variant="chess960" if chess960 else "standard")
        elif kind == "perft":
            yield board, *map(int, rest.split())


def perft_in_python(board, depth):
    if not depth:
        return 1
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += perft_in_python(board, depth - 1)
        board.pop()
    return total


@pytest.mark.parametrize(("fen", "variant", "counts"), KNOWN)
def test_known_counts(fen, variant, counts):
    board = Board(fen, variant=variant)
    assert [board.perft(depth) for depth in range(len(counts))] == counts
    assert perft_in_python(board, 3) == counts[3]


@pytest.mark.parametrize("name", ["standard.epd", "tricky.perft", "random.perft", "chess960.perft"])
@pytest.mark.parametrize("largest", [10_000, pytest.param(20_000_000, marks=pytest.mark.slow)])
def test_suite(data, name, largest):
    cases = [case for case in read_suite(data / "perft" / name) if case[2] <= largest]
    assert len(cases) > 40
    assert [(board, depth) for board, depth, count in cases if board.perft(depth) != count] == []


def test_the_portable_path_gives_the_same_counts():
    script = f"""
from regence import Board
from regence.board.core.cpu import USE_PEXT
from tests.helpers import composed_positions
print(USE_PEXT, Board({KIWIPETE!r}).perft(4), [b.perft(2) for b in composed_positions(1, 300)])"""
    usual = run(sys.executable, "-c", script).stdout
    portable = run(sys.executable, "-c", script, REGENCE_PORTABLE="1").stdout
    assert portable.startswith("False 4085603 [")
    assert portable.split()[1:] == usual.split()[1:]
