import random

import chess.pgn
import pytest

from regence import AmbiguousMoveError, Board, IllegalMoveError, InvalidMoveError, Move, pgn
from regence.notation import draw, read_move, read_text, write_game, write_move
from regence.notation.game_writer import LAYOUTS
from regence.notation.grammars.names import notation_examples


def random_game(seed):
    """Some start from Chess960, some from the middle of a game, and some have notes."""
    rng = random.Random(seed)
    board = Board.from_chess960_pos(rng.randrange(960)) if seed % 7 == 3 else Board()
    for ply in range(rng.randrange(4, 220)):
        if board.is_game_over():
            break
        if ply == 21 and seed % 5 == 1:
            board = Board(board.fen(), variant=board.variant)
        moves = list(board.legal_moves)
        rare = [
            move
            for move in moves
            if board.is_castling(move) or board.is_en_passant(move) or move.promotion
        ]
        board.push(rng.choice(rare if rare and rng.random() < 0.5 else moves))
    game = pgn.Game.from_board(board)
    if seed % 3 != 2:
        return game
    for node in game.mainline():
        if rng.random() < 0.1:
            node.comment = "Better than 2. P-K4, or\n12. Nf3."
        if rng.random() < 0.05:
            node.nags.add(rng.randint(1, 6))
        if rng.random() < 0.05:
            other = rng.choice(list(node.parent.board().legal_moves))
            node.parent.add_variation(other, comment="Why not?")
    return game


def check_round_trips(notation, seeds):
    for seed in seeds:
        game = random_game(seed)
        if not game.mainline_moves():
            continue
        text = write_game(game, notation, LAYOUTS[seed // 3 % 3])
        # Languages that differ in one letter cannot be told apart in every game.
        book = read_text(text, notation=notation if notation.startswith("algebraic-") else None)
        assert [(again.mainline_moves(), again.issues) for again in book.games] == [
            (game.mainline_moves(), [])
        ], f"seed {seed}:\n{text}"
        again = book.games[0]
        assert (again.board(), again.headers["Result"]) == (game.board(), game.headers["Result"])
        assert [node.nags for node in again.mainline()] == [node.nags for node in game.mainline()]


@pytest.mark.parametrize("notation", notation_examples())
def test_random_games_survive_the_round_trip(notation):
    first = 18 * list(notation_examples()).index(notation)
    count = (
        2 if "algebraic-" in notation else 9
    )  # Nine seeds give each layout with and without notes.
    check_round_trips(notation, range(first, first + count))


@pytest.mark.slow
@pytest.mark.parametrize("notation", notation_examples())
def test_thousands_of_games_survive_the_round_trip(notation):
    check_round_trips(notation, range(1000, 1100 if "algebraic-" in notation else 3000))


@pytest.mark.parametrize(("notation", "expected"), notation_examples().items())
def test_each_notation_writes_its_own_example(notation, expected):
    board, written = Board(), []
    for san in "e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+".split():
        written.append(write_move(board, board.parse_san(san), notation))
        board.push_san(san)
    assert f"{written[2]}, {written[6]}" == expected


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O", "P-K4 P-K4 N-KB3 N-QB3 B-N5 P-QR3 BxN QPxB O-O"),
        ("d4 d5 c4 e6 Nf3 Nf6 Nbd2 dxc4", "P-Q4 P-Q4 P-QB4 P-K3 N-KB3 N-KB3 QN-Q2 PxP"),
        ("e4 a6 e5 d5 exd6", "P-K4 P-QR3 P-K5 P-Q4 PxP e.p."),
        ("f3 e5 g4 Qh4#", "P-KB3 P-K4 P-KN4 Q-R5 mate"),
    ],
)
def test_descriptive_is_as_the_books_have_it(moves, expected):
    board, written = Board(), []
    for san in moves.split():
        written.append(write_move(board, board.parse_san(san)))
        board.push_san(san)
    assert " ".join(written) == expected


def test_the_layouts():
    (game,) = pgn.read_text("1. e4 e5 2. Nf3! {Best.} Nc6 (2... d6 3. d4) *")
    line, columns, fractions = (
        write_game(game, "classic", layout).split("]\n\n")[1] for layout in LAYOUTS
    )
    assert line.startswith("1. P to K 4, P to K 4; 2. Kt to K B 3 ! {Best.} 2... Kt to Q B 3")
    assert columns.splitlines()[:2] == ["   1. P to K 4         P to K 4", "   2. Kt to K B 3 !"]
    assert [row.split("  ")[-1].strip() for row in fractions.splitlines()[:3]] == [
        "Kt to K B 3 !",
        "2. -------------",
        "P to K 4",
    ]


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        *((text, None) for text in ("N-KB3", "Kt to K B 3", "n-kb3", "7163", "Nf3", "C3AR")),
        ("K. Kt. to B's 3d.", None),
        ("Kt g 1 - f 3", None),
        ("kt-kb3", "descriptive"),
        ("g1-f3", "descriptive"),
        ("Nf3", "descriptive"),
        ("Sf3", "algebraic-de"),
        ("N-KB3 ch", "descriptive"),
    ],
)
def test_a_typed_move(text, notation):
    assert read_move(Board(), text, notation) == Move.from_uci("g1f3")


def test_a_typed_move_is_never_guessed():
    with pytest.raises(AmbiguousMoveError, match=r"write N-[KQ]B3 or N-[KQ]B3"):
        read_move(Board(), "N-B3")
    with pytest.raises(IllegalMoveError, match="pawn"):
        read_move(Board(), "P-K5")
    board = Board("4k3/8/8/8/8/8/8/2B1KB2 w")
    assert read_move(board, "B-N5 ch").uci() == "f1b5"
    with pytest.raises(AmbiguousMoveError):
        read_move(board, "B-N5")


@pytest.mark.parametrize("notation", [None, "descriptive"])
def test_a_books_ditto_is_no_move_to_type(notation):
    only_one_move = Board("7k/8/8/8/8/8/6q1/7K w - - 0 1")
    with pytest.raises(InvalidMoveError):
        read_move(only_one_move, "Ditto", notation)


def test_python_chess_classes_are_refused_by_their_full_names():
    for call in (
        lambda: read_move(chess.Board(), "P-K4"),
        lambda: write_move(chess.Board(), Move.from_uci("e2e4")),
        lambda: draw(chess.Board()),
        lambda: write_game(chess.pgn.Game()),
    ):
        with pytest.raises(TypeError, match=r"not chess\."):
            call()
