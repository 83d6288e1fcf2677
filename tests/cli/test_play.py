"""`regence play` through a pipe."""

import pytest

from tests.helpers import regence

FOOLS_MATE = "1. f3 e5 2. g4 Qh4#\nBlack wins by checkmate. 0-1\n"


def play(given, *arguments):
    done = regence("play", "--seed", "1", *arguments, given=given)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.parametrize(
    "given",
    [
        b"f3\ne5\ng4\nQh4\n",
        b"1. f3 e5 2. g4 Qh4# 0-1",
        b"1.f2-f3 1...e7e5\r2. G4, qh4\r",
        b"\xef\xbb\xbf\r\n  f2 f3\t\r\ne5\r\ng4\r\nQH4\r\n\x1a",
        "f3\r\ne5\r\ng4\r\n♛h4\r\n".encode("utf-16"),
    ],
)
def test_moves_as_people_type_them(given):
    done = play(given, "--two-players")
    assert done.stdout.decode().endswith(FOOLS_MATE)
    assert not done.stderr


def test_the_board_is_plain_and_marks_the_last_move_and_check():
    shown = play("e4 f6 Qh5", "--two-players").stdout
    assert "\x1b" not in shown
    assert "8  r  n  b  q !k! b  n  r" in shown
    assert "5  .  .  .  .  .  .  . [Q]" in shown
    assert "Black is in check." in shown


def test_the_computer_answers_and_the_end_of_input_is_clean():
    shown = play("e4\n").stdout
    assert "Black plays 1..." in shown
    assert "unfinished" in shown.splitlines()[-1]


def test_the_computer_may_start_and_may_mate():
    shown = play("", "--color", "black", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w").stdout
    assert "   h  g  f  e  d  c  b  a" in shown
    assert shown.endswith("1. Ra8#\nWhite wins by checkmate. 1-0\n")


def test_a_refused_move_says_why_and_play_goes_on():
    done = play("Bc4 e5\nresing\n\xff\nBxa3\ne4\n")
    assert (
        "the pawn on e2 is in the way. The rest of the line, from 'e5', was not played"
        in done.stderr
    )
    assert "Did you mean resign?" in done.stderr
    assert "White plays 1. e4" in done.stdout


def test_a_capital_b_is_never_a_pawn():
    fen = "4k3/8/8/8/8/2n5/1P6/4KB2 w"
    assert "bishop" in play("Bxc3", "--fen", fen).stderr
    assert "plays 1. Bc4" in play("bc4", "--fen", fen).stdout


def test_help_hint_undo_flip_and_resign():
    shown = play(
        "help\nhint\nKd1\nundo\nflip\nfen\nresign\n", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w"
    ).stdout
    assert "resign" in shown
    assert "Hint: Ra8#" in shown
    assert "   h  g  f  e  d  c  b  a" in shown
    assert "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n" in shown
    assert shown.endswith("0-1\n")


def test_undo_needs_a_move_of_your_own():
    assert "no move" in play("undo", "--color", "black").stderr


def test_chess960_starts_from_a_random_position():
    assert "rnbqkbnr" not in play("fen", "--variant", "chess960").stdout
