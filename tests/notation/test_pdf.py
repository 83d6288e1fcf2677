"""PDFs whose text is turned, drawn by forms, or encrypted."""

import io
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
)

from regence import ChessError
from regence.notation import read_book

BOOKS = Path(__file__).parent / "books"
ROWS = [("1. P-K4", "P-K4"), ("2. Kt-KB3", "P-Q3"), ("3. P-Q4", "B-Kt5")]
MOVES = ["e4", "e5", "Nf3", "d6", "d4", "Bg4"]
TURNS = ["1 0 0 1 0 0", "0 1 -1 0 600 0", "-1 0 0 -1 600 600", "0 -1 1 0 0 600"]


def column(side):
    """Each column is drawn whole, so only their places on the page give the order of the moves."""
    cells = "".join(f"({row[side]}) Tj T* " for row in ROWS)
    return f"BT /F 10 Tf 12 TL {50 + 150 * side} 500 Td {cells} ET "


def named(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def pdf(contents, password=None, matrix=TURNS[0], **forms):
    writer, objects = PdfWriter(), named()
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Courier"))
    resources = writer._add_object(named(Font=named(F=font), XObject=objects))

    def stream(text, **entries):
        made = DecodedStreamObject()
        made.set_data(text.encode())
        made.update(named(**entries))
        return writer._add_object(made)

    numbers = ArrayObject(map(NumberObject, map(int, matrix.split())))
    for name, text in forms.items():
        form = stream(text, Subtype=NameObject("/Form"), Resources=resources, Matrix=numbers)
        objects[NameObject(f"/{name}")] = form
    writer.add_blank_page(600, 600).update(named(Resources=resources, Contents=stream(contents)))
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-128")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def moves_in(file):
    (game,) = read_book(file).games
    return [node.san() for node in game.mainline()]


@pytest.mark.parametrize("name", ["text-in-form", "rotated", "aes-no-password"])
def test_plain_text_is_found(name):
    assert (
        " ".join(moves_in(BOOKS / f"{name}.pdf")) == "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5"
    )


@pytest.mark.parametrize("turn", TURNS)
def test_columns_keep_their_places_however_they_are_turned(turn):
    assert moves_in(pdf(f"q {turn} cm {column(0)} {column(1)} Q")) == MOVES
    assert moves_in(pdf("/A Do", matrix=turn, A=column(0) + column(1))) == MOVES


def test_a_page_may_draw_part_of_its_text_through_forms_within_forms():
    assert moves_in(pdf(f"{column(0)} /A Do", A="/B Do /A Do", B=column(1))) == MOVES


def test_a_stamp_in_the_margin_does_not_break_a_row():
    stamp = "BT /F 10 Tf 0 1 -1 0 130 488 Tm (Library copy) Tj ET"
    assert moves_in(pdf(column(0) + stamp + " " + column(1))) == MOVES


def test_forms_that_multiply_are_refused():
    forms = {f"A{n}": f"/A{n + 1} Do " * 20 for n in range(9)}
    with pytest.raises(ChessError, match="drawing operations"):
        read_book(pdf("/A0 Do", A9=column(0), **forms))


def test_only_a_real_password_locks():
    assert moves_in(pdf(column(0) + column(1), password="")) == MOVES
    with pytest.raises(ChessError, match="locked with a password"):
        read_book(pdf(column(0), password="secret"))
