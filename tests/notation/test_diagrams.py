import random
import struct
from xml.etree import ElementTree

import pytest

from regence import BLACK, D4, E2, G8, Board, ChessError, Setup
from regence.notation import draw, draw_png, read_diagrams


def marked_squares(diagram):
    rows = [row.split("|")[1:-1] for row in diagram.splitlines() if "|" in row]
    cells = (
        (f"{'abcdefgh'[x]}{8 - y}", cell)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
    )
    return " ".join(sorted(name for name, cell in cells if "*" in cell))


def test_random_positions_are_read_back():
    rng, board = random.Random(1), Board()
    for _ in range(150):
        move = rng.choice(list(board.legal_moves))
        style, side = rng.choice(["ascii", "unicode"]), rng.random() < 0.5
        (setup,) = read_diagrams(draw(board, style, orientation=side, mark=move.from_square))
        assert setup.pieces == board.piece_map()
        board.push(move)
        if board.is_game_over():
            board = Board()


def test_marks_are_legal_moves_or_with_no_kings_pseudo_legal_ones():
    assert marked_squares(draw(Board(), mark=G8)) == "f6 h6"
    assert marked_squares(draw(Board("4r1k1/8/8/8/8/8/4N3/4K3 w"), mark=E2)) == ""
    assert (
        marked_squares(draw(Setup("8/8/5p2/2P5/3B4/8/8/8"), mark=D4)) == "a1 b2 c3 e3 e5 f2 f6 g1"
    )
    assert marked_squares(draw(Setup("8/8/8/8/8/3r4/4P3/8"), mark=E2)) == "d3 e3 e4"
    with pytest.raises(ChessError, match="no piece on that square"):
        draw(Board(), mark=D4)


def test_diagrams_side_by_side_and_a_square_that_is_no_piece():
    boards = [Board(), Board("8/8/8/8/8/1k6/8/K7 w")]
    pairs = zip(*(draw(board).splitlines() for board in boards), strict=True)
    text = "\n".join(f"{left:40}{right}" for left, right in pairs)
    assert [setup.pieces for setup in read_diagrams(text)] == [
        board.piece_map() for board in boards
    ]
    with pytest.raises(ChessError, match="'Z' on d1"):
        read_diagrams(text.replace("Q", "Z"))


def test_pictures():
    picture = ElementTree.fromstring(draw(Board("8/8/8/8/8/1k6/8/K7 w"), "svg"))
    assert picture[0].text == "Chess diagram: white king a1, black king b3"
    png = draw_png(Board(), size=200)
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (200, 200))
    assert png != draw_png(Board(), size=200, orientation=BLACK)
