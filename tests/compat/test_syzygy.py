"""`regence.compat.syzygy` beside python-chess, on the real files of three and four pieces."""

import itertools
import pickle
from random import Random

import chess
import chess.syzygy
import chess.variant
import pytest

import regence.compat
import regence.compat.syzygy
import regence.compat.variant
from tests.compat.modules import assert_same_names
from tests.tablebase.syzygy_oracles import en_passant_boards
from tools.fuzz.syzygy import random_board

METHODS = ("probe_wdl", "probe_dtz", "get_wdl", "get_dtz")
ROOK = "4k3/8/8/8/8/8/r7/4K3 b"


@pytest.fixture(scope="module")
def folder(data):
    return data / "endgames/syzygy"


def outcome(function, *arguments, **options):
    try:
        result = function(*arguments, **options)
    except (KeyError, OSError) as error:
        return type(error).__name__, error.args
    return list(result) if hasattr(result, "__next__") else result


def assert_same(use):
    assert use(regence.compat) == use(chess)


def test_the_names_are_the_same():
    assert_same_names(chess.syzygy, regence.compat.syzygy, private_methods=False)


def test_values_and_errors(folder):
    chance = Random(0)
    boards = [random_board(name, chance) for name in chess.syzygy.tablenames(piece_count=4)]
    fens = [board.fen() for board in boards + en_passant_boards("KPvKP", chance, 20)] + [
        chess.STARTING_FEN, chess.STARTING_BOARD_FEN, "4k3/8/8/8/8/8/8/4K3 w KQ",
        "4k3/8/8/8/8/8/8/4K3", "4k3/pp6/8/8/8/8/8/1R2K3 b", "4k3/ppp5/8/8/8/8/PPP5/4K3",
        "4k3/8/8/8/8/8/r7/RQ2K3", "4k3/8/8/8/4P3/8/8/4K3 b - e3",
    ]  # fmt: skip

    def use(library):
        boards = [*map(library.Board, fens), library.variant.AtomicBoard(ROOK)]
        with library.syzygy.open_tablebase(folder, max_fds=2) as tables:
            return [outcome(getattr(tables, name), board) for board in boards for name in METHODS]

    assert_same(use)


def test_adding_and_closing(folder):
    def use(library):
        tables, board = library.syzygy.Tablebase(), library.Board(ROOK)
        return [
            outcome(tables.probe_wdl, board),
            tables.add_file(folder / "KRvK.rtbw", load_wdl=False),
            tables.add_file(folder / "KRRRvK.rtbw"),
            tables.add_directory(folder, load_dtz=False),
            tables.probe_wdl(board),
            outcome(tables.probe_dtz, board),
            tables.add_file(str(folder / "KRvK.rtbz")),
            tables.probe_dtz(board),
            outcome(tables.add_directory, folder / "absent"),
            tables.add_directory(folder.parent),
            tables.close(),
            tables.get_wdl(board, 7),
        ]

    assert_same(use)


def test_the_helpers():
    sides = ["K", "KQ", "QK", "KP", "KRP", "KBB", "KNB", "KPP", "KKQ", "P", "KQRBNP"]
    names = ["v".join(pair) for pair in itertools.product(sides, repeat=2)]

    def use(library):
        syzygy, board = library.syzygy, library.Board("4k3/pp6/8/8/8/8/8/1R2K3")
        found = []
        for flag in (True, False):
            found.append(syzygy.calc_key(board, mirror=flag))
            found += [list(syzygy.tablenames(one_king=flag, piece_count=n)) for n in (2, 3, 4, 5)]
            found.append(list(syzygy.all_dependencies(["KRvKP", "KvKQ"], one_king=flag)))
            for name in names:
                found.append(syzygy.normalize_tablename(name, mirror=flag))
                found.append(syzygy.is_tablename(name, one_king=flag))
                found.append(syzygy.is_tablename(name, piece_count=None, normalized=flag))
                found.append(list(syzygy.dependencies(name, one_king=flag)))
        return found

    assert_same(use)


def test_a_damaged_file_is_an_os_error(tmp_path):
    (tmp_path / "KRvK.rtbw").write_bytes(b"x" * 80)
    for library in (chess, regence.compat):
        with (
            library.syzygy.open_tablebase(tmp_path) as tables,
            pytest.raises(OSError, match="KRvK"),
        ):
            tables.get_wdl(library.Board(ROOK))


def test_any_board_at_all_gives_a_value_or_a_key_error(folder):
    chance, tables = Random(1), regence.compat.syzygy.open_tablebase(folder)
    found = set()
    for _ in range(5000):
        board = regence.compat.Board(None)
        for letter in chance.choice(["Kk", "Kk", "K", ""]) + "".join(
            chance.choices("KkPpPpRq", k=2)
        ):
            board.set_piece_at(chance.randrange(64), regence.compat.Piece.from_symbol(letter))
        board.turn, board.ep_square = chance.random() < 0.5, chance.randrange(64)
        if chance.random() < 0.2:
            field = chance.choice(["pawns", "kings", "rooks", "occupied"])
            setattr(board, field, getattr(board, field) ^ 1 << chance.randrange(64))
        found.add(tables.get_wdl(board))
        assert abs(tables.get_dtz(board, 0)) <= 100
    assert found == {None, -2, 0, 2}


def test_the_error_pickles_and_variants_are_refused():
    error = regence.compat.syzygy.MissingTableError("KQvK")
    assert type(pickle.loads(pickle.dumps(error))) is type(error)
    with pytest.raises(NotImplementedError, match="atomic"):
        regence.compat.syzygy.Tablebase(VariantBoard=regence.compat.variant.AtomicBoard)
