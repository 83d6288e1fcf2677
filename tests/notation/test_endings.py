"""Headings and endings in books. A lost last move or a guessed result is always reported."""

from pathlib import Path
from random import Random

import pytest

from regence.notation import read_text

BOOKS = Path(__file__).parent / "books"
TAKE = (BOOKS / "book-take.txt").read_text()
OPENING = TAKE.partition("11 B take")[0]
ELEVEN = OPENING + "11 B takes KtP ch"


def game_in(text):
    (game,) = read_text(text).games
    return game


def reasons(game):
    return " ".join(issue.reason for issue in game.issues)


def test_take_is_takes():
    game = game_in(TAKE)
    assert (game.end().san(), game.headers["Result"], reasons(game)) == ("Bxb5+", "1-0", "")
    assert [game.headers[tag] for tag in ("Event", "White", "Black")] == ["?", "ASHBY", "COLE"]


@pytest.mark.parametrize(
    "ending",
    [
        "11 B tuke KtP ch\n   and wins.",
        "11 Bishop captured the pawn\n   Resigns.",
        "11 b tks ktp ch, and wins.",
        "11 B takes KtP ch    QKt tp Qz\n   and wins.",
        "11 B takes KtP ch    ##2x#\n\nResigns.",
        "\nA fine sacrifice, which decides the game.\n\n11 B tuke KtP ch\n   and wins.",
        "11 B takes KtP ch\n12 Resigns.",
    ],
)
def test_a_last_move_that_is_not_read_is_reported_and_decides_nothing(ending):
    game = game_in(OPENING + ending)
    assert game.headers["Result"] == "*"
    assert "is not a move" in reasons(game) or "a move is missing" in reasons(game)


def test_last_moves_that_pass_for_a_note_are_reported():
    text = (
        "1.P-K4 P-K4 2.P-Q4\n\nBetter was 2.Kt-KB3.\n\n"
        "2.... P to Q3. 3.Kt to KB3, B to Kt5. 4.P tks pt,\n and wins."
    )
    assert "may go on at line 5" in reasons(game_in(text))


def test_a_named_winner_stands_though_the_last_move_is_lost():
    game = game_in(OPENING + "11 B tuke KtP ch\n   and White wins.")
    assert game.headers["Result"] == "1-0"
    assert "'B tuke KtP ch' is not a move" in reasons(game)


@pytest.mark.parametrize("layout", ["{}. {}, {}; ", "{} {}    {}\n", "({}) {}, {}, ", "{}.{} {} "])
@pytest.mark.parametrize("count", [12, pytest.param(40, marks=pytest.mark.slow)])
def test_however_the_last_move_is_damaged_it_is_read_or_reported(layout, count):
    random = Random(layout)
    moves = [cell for line in ELEVEN.splitlines()[2:] for cell in line.split(" ", 1)[1].split("  ")]
    moves = [move.strip() for move in moves if move]
    for _ in range(count):
        *cells, last = moves[: random.randrange(10, len(moves) + 1)]
        at = random.randrange(1, len(last))
        cells += [last[:at] + random.choice(["", "z", "#", "vy"]) + last[at + 1 :], ""]
        rows = zip(range(1, 12), cells[::2], cells[1::2], strict=False)
        text = "".join(layout.format(*row) for row in rows).rstrip(" ,;\n") + "\n  and wins."
        game, plies = game_in(text), len(cells) - 1
        whole = (plies, "1-0" if plies % 2 else "0-1")
        assert game.issues or (len(game.mainline()), game.headers["Result"]) == whole, text


@pytest.mark.parametrize(
    ("closing", "result", "is_reported"),
    [
        ("    Resigns.", "1-0", False),
        ("\n  and Black resigned.", "1-0", False),
        ("\n  and Mr. Ashby resigned.", "0-1", False),
        ("\n  and Cole won.", "0-1", False),
        ("\n  and the game was abandoned as drawn.", "1/2-1/2", False),
        ("\n\nAttention is drawn to the open file.", "*", False),
        ("\n  and the Doctor resigned.", "1-0", True),
        ("\n\nA strong attack. Anybody else would have resigned.", "1-0", True),
    ],
)
def test_a_result_is_stated_or_said_to_be_a_guess(closing, result, is_reported):
    game = game_in(ELEVEN + closing)
    assert (game.headers["Result"], "is a guess" in reasons(game)) == (result, is_reported)
    assert len(game.issues) == is_reported


@pytest.mark.parametrize(
    ("closing", "result"),
    [
        ("and loses.", "0-1"),
        ("QKt to Q2\n and loses.", "1-0"),
        ("and eventually lost.", "0-1"),
        ("\n Black lost on time.", "1-0"),
        ("\n Black exceeded the time limit.", "1-0"),
        ("\n and Mr. Cole lost.", "1-0"),
        ("\n\nWhite ultimately lost the game.", "0-1"),
        ("\n\nWhite was mated in ten more moves.", "0-1"),
        ("\n\nAnd Black mated by force in three moves.", "0-1"),
        ("\n\nThe game was finally won by Black.", "0-1"),
        ("\n\nWhite should have won, but the game was drawn.", "1/2-1/2"),
        ("\n\nWhite might have won, but ultimately lost.", "0-1"),
        ("\n\nAnd White draws by perpetual check.", "1/2-1/2"),
        ("\n\nA draw was agreed.", "1/2-1/2"),
        ("\n\nBlack loses a pawn.", "*"),
        ("\n\nBlack has lost time.", "*"),
    ],
)
def test_the_ways_to_tell_a_result(closing, result):
    game = game_in(f"{ELEVEN}    {closing}")
    assert (game.headers["Result"], reasons(game)) == (result, "")


@pytest.mark.parametrize(
    "closing",
    [
        "and lost on time.",
        "White should have won.",
        "Black is lost.",
        "The Doctor lost the game.",
        "If Black had castled he might have drawn, but then White wins.",
        "A fine attack.\n\nThe game was drawn after 73 moves.",
    ],
)
def test_words_that_do_not_settle_the_result_are_reported(closing):
    game = game_in(f"{ELEVEN}\n\n{closing}")
    assert (game.headers["Result"], "is left open" in reasons(game)) == ("*", True)


def test_a_mate_that_contradicts_the_book_is_reported():
    game = game_in("1. P-KB3 P-K4 2. P-KKt4 Q-R5, and White wins.")
    assert game.headers["Result"] == "0-1"
    assert "the book says 'White wins'" in reasons(game)


def test_names_come_from_the_sentence_above_the_columns():
    game = game_in((BOOKS / "book-names.txt").read_text())
    assert (game.headers["White"], game.headers["Black"]) == ("R. J. Ashby", "T. Cole")
    assert "ASHBY" not in game.comment


@pytest.mark.parametrize(
    ("heading", "white", "black"),
    [
        (
            "Between Mr. Lee and Mr. Leeds. Both Played Well.\n\nWhite  Black\nLEEDS  LEE",
            "Leeds",
            "Lee",
        ),
        (
            "Between Wm. Roy and É. Marchand\nWHITE. (Mr. R.)  BLACK. (M. M.)",
            "Wm. Roy",
            "É. Marchand",
        ),
        (
            "Between Mr. D. Hale of Paris and Mr. Cole.\nWHITE. (Mr. C.)  BLACK. (Mr. H.)",
            "Cole",
            "D. Hale",
        ),
        (
            "Between Mr. Cole and Mr. H. of Bath.\nWHITE. (Mr. C.)  BLACK. (Mr. H.)",
            "Cole",
            "Mr. H.",
        ),
        ("GAME IV\nCole v. Ashby\nLondon Club", "Cole", "Ashby"),
        ("White: Dr. T. Cole. Black: R. Ashby. Played at Bath.", "Dr. T. Cole", "R. Ashby"),
    ],
)
def test_a_name_ends_with_its_sentence_or_its_line(heading, white, black):
    game = game_in(f"{heading}\n1 P to K4    P to K4\n2 P to KB4   P takes P\n")
    assert (game.headers["White"], game.headers["Black"]) == (white, black)


@pytest.mark.parametrize(
    "text",
    [
        (BOOKS / "book-no-games.txt").read_text(),
        "1.F.1.  Volunteers spend much effort.\n\n1.F.2.  LIMITED WARRANTY\n\n1.F.3.  REFUND\n",
        "1.A.  By reading this.\n\n1.B.  It is a mark.\n\n1.C.  The foundation owns it.\n",
        "CONTENTS\n\n1. Time.\n2. Force.\n3. Space.\n",
    ],
)
def test_numbered_prose_holds_no_moves(text):
    book = read_text(text)
    assert (book.games, book.skipped) == ([], [])
