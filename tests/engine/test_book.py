import struct
from collections import Counter
from random import Random

import chess
import chess.polyglot
import pytest

from regence import Board, ChessError, Move
from regence.engine import Book, Engine, Limit
from regence.engine.book import pick_book_move
from tests.helpers import KIWIPETE, played, polyglot_book, random_game, regence


def test_a_file_reads_as_python_chess_reads_it(tmp_path):
    rng = Random(0)
    fens = [
        KIWIPETE,
        "r3k2r/1P6/8/3pP3/8/8/8/4K3 w kq d6",
        *(random_game(2 * n, n).fen() for n in range(150)),
    ]
    entries = [
        (fen, move.uci(), rng.choice([0, 1, 7, 65535]))
        for fen in dict.fromkeys(fens)
        for move in chess.Board(fen, chess960=True).legal_moves
    ]
    path = polyglot_book(tmp_path / "a.bin", entries)
    with chess.polyglot.open_reader(path) as oracle:
        for fen in (*fens, random_game(1000, 30).fen()):
            expected = {
                entry.move.uci(): entry.weight for entry in oracle.find_all(chess.Board(fen))
            }
            found = Book(path).moves(Board(fen))
            assert {move.uci(): weight for move, weight in found.items()} == expected
            assert list(found.values()) == sorted(found.values(), reverse=True)


def test_moves_are_chosen_by_weight_and_never_if_illegal(tmp_path):
    start = Board().fen()
    entries = [(start, "h2h4", 3), (start, "a2a4", 1), (start, "e2e5", 500), (start, "a1a1", 500)]
    book, rng = Book(polyglot_book(tmp_path / "a.bin", entries)), Random(0)
    counts = Counter(pick_book_move(book, Board(), rng).uci() for _ in range(1000))
    assert counts == pytest.approx({"h2h4": 750, "a2a4": 250}, abs=50)
    assert pick_book_move(book, played("Nf3 Nf6 Ng1 Ng8"), rng) is None
    assert book.moves(Board(variant="crazyhouse")) == {}


def test_a_book_move_is_played_at_once_with_a_score(tmp_path):
    book = Book(polyglot_book(tmp_path / "a.bin", [(Board().fen(), "h2h4", 1)]))
    result = Engine().play(Board(), Limit(time=10**6), book=book)
    assert result.move == result.info["pv"][0] == Move.from_uci("h2h4")
    only = [Move.from_uci("e2e4")]
    assert Engine().play(Board(), level=5, book=book, root_moves=only).move in only
    assert Engine().play(Board(), level=1, book=book).move == result.move


def test_a_weak_level_soon_leaves_the_repertoire():
    board = played("e4 e5 Nf3 Nc6 Bb5 a6")
    chosen = {
        level: {Engine(seed=n).play(board, level=level, book=Book()).move for n in range(9)}
        for level in (2, 9)
    }
    assert chosen[9] <= set(Book().moves(board))
    assert not chosen[2] <= set(Book().moves(board))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (bytes(16_000), "empty"),
        (b"".join(struct.pack(">QHHI", n << 48, 796, 1, 0) for n in range(5000)), "is cut short$"),
        (bytes(17), "cut short"),
        (b'[Event "Not a book"]\n\n1. e4 e5 *' * 16, "not a Polyglot book"),
        (struct.pack(">QHHIQHHI", 2, 796, 1, 0, 1, 796, 1, 0), "sorted"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_refused(tmp_path, content, cause):
    path = tmp_path / "a.bin"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(ChessError, match=cause):
        Book(path)


def test_the_terminal_takes_a_book(tmp_path):
    path = polyglot_book(tmp_path / "a.bin", [(Board().fen(), "h2h4", 1)])
    assert "h4" in regence("play", "--color", "black", "--level", 9, "--book", path).stdout
    done = regence("play", "--book", tmp_path)
    assert done.returncode == 1
    assert "it is not a file" in done.stderr


@pytest.mark.parametrize("step", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_the_repertoire_is_varied_and_sound(step):
    engine, rng, ends = Engine(), Random(0), {}
    for _ in range(2000):
        board = Board()
        while move := pick_book_move(Book(), board, rng):
            board.push(move)
        ends[board.epd()] = board
    assert len(ends) > 100
    for board in list(ends.values())[::step]:
        score = engine.analyse(board, Limit(nodes=20_000))["score"].white().score()
        assert -70 < score < 130, board.root().variation_san(board.move_stack)
