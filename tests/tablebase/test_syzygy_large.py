"""Five to seven pieces, on generated files of random values that other readers must read alike."""

from collections import Counter
from random import Random

import chess
import chess.syzygy
import pytest

from regence import Board
from regence.tablebase.syzygy.tables import Syzygy
from tests.concurrency import run_in_threads
from tests.tablebase.syzygy_oracles import en_passant_boards, fathom_wdl
from tools.fuzz.syzygy import random_board
from tools.fuzz.syzygy_writer import (
    BLACK_TO_MOVE,
    LOSSES_IN_PLIES,
    MAPPED,
    WIDE,
    WINS_IN_PLIES,
    dtz_file,
    wdl_file,
)

QUICK = """
    KRBvKN KBBvKN KNNNvK KRPvKR KPPvKP KPPPvK KNNvKP KQQvKRR KRRvKRR KPPvKPP KPPPPvK KNNvKPP
    KPPPvKP KQQQQQvK KPPPPPvK KPPPvKPP
""".split()
SLOW = "KRBvKRB KRPvKRP KRPvKBP KRRRvKNN KRRBBvKN KPPPvKNN KRPPvKPP KRBNvKQN KRPPvKRP".split()


@pytest.fixture
def folder(tmp_path):
    yield tmp_path
    for path in tmp_path.iterdir():  # They are too large to leave behind.
        path.unlink()


def write_dependencies(folder, ending, chance, result):
    for name in sorted(set(chess.syzygy.all_dependencies([ending])) - {ending}):
        (folder / f"{name}.rtbw").write_bytes(wdl_file(name, chance, (result(), result())))


def on_the_diagonal(ending, chance):
    """Positions with most pieces on the long diagonals, which are numbered separately."""
    white, black = ending.split("v")
    while True:
        board = chess.Board(None)
        board.turn = chance.random() < 0.5
        diagonal = chance.choice([range(0, 64, 9), range(7, 57, 7)])
        for square, letter in zip(chance.sample(diagonal, 8), white + black.lower(), strict=False):
            place = square if chance.random() < 0.7 else chance.randrange(64)
            board.set_piece_at(place, chess.Piece.from_symbol(letter))
        if board.is_valid() and len(board.piece_map()) == len(ending) - 1:
            return Board(board.fen())


@pytest.mark.parametrize(
    "ending", QUICK + [pytest.param(ending, marks=pytest.mark.slow) for ending in SLOW]
)
def test_every_kind_of_index(folder, ending):
    chance = Random(ending)
    (folder / f"{ending}.rtbw").write_bytes(wdl_file(ending, chance))
    write_dependencies(folder, ending, chance, lambda: 2)  # Every capture loses, and hides nothing.
    boards = [random_board(ending, chance) for _ in range(100)]
    boards += [on_the_diagonal(ending, chance) for _ in range(0 if "P" in ending else 50)]
    with (
        Syzygy(folder) as ours,
        chess.syzygy.open_tablebase(folder) as theirs,
        fathom_wdl(folder) as fathom,
    ):
        found = [ours.probe_wdl(board) for board in boards]
        their_boards = [chess.Board(board.fen()) for board in boards]
        assert found == [theirs.probe_wdl(board) for board in their_boards]
        assert found == [fathom(board) for board in their_boards]
    assert set(found) == {-2, -1, 0, 1, 2}


@pytest.mark.parametrize("longest_code", [2, 11, 32])
def test_long_codes(folder, longest_code):
    chance = Random(longest_code)
    (folder / "KRvK.rtbw").write_bytes(wdl_file("KRvK", chance, longest_code=longest_code))
    boards = [random_board("KRvK", chance) for _ in range(50)]
    with Syzygy(folder) as ours, chess.syzygy.open_tablebase(folder) as theirs:
        assert ours.verify() == []
        for board in boards:
            assert ours.probe_wdl(board) == theirs.probe_wdl(chess.Board(board.fen()))


@pytest.mark.parametrize("results", [(2, -2), (-2, 2), (1, -1), (-1, 1)])
@pytest.mark.parametrize(
    ("ending", "flags"),
    [
        ("KBBvKN", 0),
        ("KBBvKN", WINS_IN_PLIES | BLACK_TO_MOVE),
        ("KBBvKN", MAPPED | LOSSES_IN_PLIES),
        ("KBBvKN", MAPPED | WIDE | WINS_IN_PLIES | LOSSES_IN_PLIES),
        ("KNNvKP", MAPPED | WIDE | BLACK_TO_MOVE),
        ("KPPvKP", MAPPED | WINS_IN_PLIES),
    ],
)
def test_distances_in_every_format(folder, ending, flags, results):
    chance = Random(f"{flags} {results}")
    (folder / f"{ending}.rtbw").write_bytes(wdl_file(ending, chance, results))
    (folder / f"{ending}.rtbz").write_bytes(dtz_file(ending, chance, flags))
    write_dependencies(folder, ending, chance, lambda: 2)
    boards = [random_board(ending, chance) for _ in range(24)]
    # Where only a capture or a pawn can move, these made-up results contradict each other.
    boards = [board for board in boards if not all(map(board.is_zeroing, board.legal_moves))]
    with Syzygy(folder) as ours, chess.syzygy.open_tablebase(folder) as theirs:
        found = [ours.probe_dtz(board) for board in boards]
        assert found == [theirs.probe_dtz(chess.Board(board.fen())) for board in boards]
    assert {abs(dtz) > 100 for dtz in found} == {abs(results[0]) == 1}
    assert len(set(found)) > 3


@pytest.mark.parametrize("seed", range(4))
def test_captures_and_en_passant_with_cursed_results(folder, seed):
    chance = Random(seed)
    (folder / "KPPvKP.rtbw").write_bytes(wdl_file("KPPvKP", chance))
    (folder / "KPPvKP.rtbz").write_bytes(dtz_file("KPPvKP", chance, MAPPED))
    write_dependencies(folder, "KPPvKP", chance, lambda: chance.choice([-2, -1, -1, 0, 1, 1, 2]))
    boards = en_passant_boards("KPPvKP", chance, 30)
    boards += [random_board("KPPvKP", chance) for _ in range(100)]
    with Syzygy(folder) as ours, chess.syzygy.open_tablebase(folder) as theirs:
        for board in boards:
            their_board = chess.Board(board.fen())
            assert ours.probe_wdl(board) == theirs.get_wdl(their_board), board.fen()
            men = Counter(piece.color for piece in board.piece_map().values())
            if men[board.turn] == 3:  # This side's distances are stored.
                assert ours.probe_dtz(board) == theirs.get_dtz(their_board), board.fen()


@pytest.mark.parametrize("result", [-2, -1, 0, 1, 2])
def test_en_passant_as_the_only_move_overrules_the_stalemate_in_the_file(folder, result):
    chance = Random(0)
    (folder / "KPPPvKP.rtbw").write_bytes(wdl_file("KPPPvKP", chance, (0, 0)))
    write_dependencies(folder, "KPPPvKP", chance, lambda: -result)
    board = Board("k7/P7/1K6/8/6pP/6P1/8/8 b - h3")
    assert board.legal_moves.count() == 1
    with Syzygy(folder) as tables:
        assert tables.probe_wdl(board) == result
        assert tables.probe_dtz(board) == {-2: -1, -1: -101, 0: 0, 1: 101, 2: 1}[result]


def test_threads_probe_a_mapped_file_without_the_gil(folder):
    chance = Random(0)
    (folder / "KQQvKRR.rtbw").write_bytes(wdl_file("KQQvKRR", chance))
    write_dependencies(folder, "KQQvKRR", chance, lambda: 2)
    boards = [random_board("KQQvKRR", chance) for _ in range(100)]
    with Syzygy(folder) as shared, Syzygy(folder) as alone:
        found = run_in_threads(lambda: [shared.probe_wdl(board) for board in boards])
        assert found == [[alone.probe_wdl(board) for board in boards]] * 4


def test_all_1511_endings_are_told_apart(folder):
    chance = Random(0)
    endings = list(chess.syzygy.tablenames(piece_count=7))
    for ending in endings:
        (folder / f"{ending}.rtbw").write_bytes(wdl_file(ending, chance, (2, 2)))
    with Syzygy(folder) as tables:
        assert (sorted(tables.endings), tables.largest) == (sorted(endings), 7)
        assert {tables.probe_wdl(random_board(ending, chance)) for ending in endings} == {2}
