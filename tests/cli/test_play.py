"""`regence play` through a pipe."""

import os

import pytest

from tests.helpers import FORMATS, regence

FOOLS_MATE = "Black wins by checkmate. 0-1\n1. f3 e5 2. g4 Qh4# 0-1\n"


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
    assert done.stdout.decode().replace(os.linesep, "\n").endswith(FOOLS_MATE)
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
    assert shown.endswith("White wins by checkmate. 1-0\n1. Ra8# 1-0\n")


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
    assert "the pawn on e2 is in the way" in play("bc4").stderr
    assert "plays 2. Bb5" in play("e4 e5 bb5", "--two-players").stdout
    assert "plays 1. Bc4" in play("bc4", "--fen", fen).stdout


def test_help_hint_undo_flip_and_resign():
    shown = play(
        "help resign\nhint\nKd1\nundo\nflip\nfen\nresign\n", "--fen", "6k1/5ppp/8/8/8/8/8/R3K3 w"
    ).stdout
    assert "suggest a move" in shown
    assert "Hint: Ra8#" in shown
    assert "   h  g  f  e  d  c  b  a" in shown
    assert "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n" in shown
    assert shown.endswith("0-1\n")


def test_undo_needs_a_move_of_your_own():
    assert "no move" in play("undo", "--color", "black").stderr


def test_chess960_starts_from_a_random_position():
    assert "rnbqkbnr" not in play("fen", "--variant", "chess960").stdout


def test_a_promotion_may_be_typed_apart():
    assert (
        "plays 1. a8=N"
        in play("a7 a8 n", "--two-players", "--fen", "4k3/P7/8/8/8/8/7P/4K3 w").stdout
    )


def test_two_players_agree_claim_and_take_back():
    assert "Draw by agreement" in play("e4 e5 draw Nf3 accept", "--two-players").stdout
    assert "no offer" in play("e4 e5 draw Nf3 Nc6 accept", "--two-players").stderr
    assert "Took back 1...e5" in play("e4 e5 undo", "--two-players").stdout
    shuffle = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"
    assert "Draw by threefold" in play(f"{shuffle} claim Ng8", "--two-players").stdout
    assert (
        "A draw can be claimed: type draw.\nWhite claims"
        in play(f"{shuffle} Ng8 draw", "--two-players").stdout
    )


def test_the_computer_answers_an_offer():
    assert "Black declines" in play("e4 draw", "--level", "9").stdout
    assert "Black accepts" in play("draw", "--fen", "3r4/8/4k3/8/8/4K3/8/2R5 w - - 0 50").stdout


def test_touch_move_and_penalties():
    assert "White must play Nf3 or Nh3" in play("g1g3\ne4", "--touch-move").stderr
    assert "White plays 1. e4" in play("adjust g1 e4", "--touch-move").stdout
    assert "second illegal move" in play("e5\ne6", "--penalties").stdout
    shown = play(
        "touch a1", "--touch-move", "--laws", "victorian", "--fen", "7k/p7/8/8/8/8/PP6/RN2K3 w"
    ).stdout
    assert "Black enforces the penalty: White must play Kd1, Kd2, Ke2, Kf1 or Kf2" in shown


@pytest.mark.parametrize(
    ("fen", "ruling"),
    [
        ("8/8/8/4k3/8/8/3P4/3K4 b", "tables show that White cannot force a win"),
        ("4k3/8/r7/3KP3/8/8/8/7R b", "Draw on appeal"),  # Philidor's position
        ("8/8/4k3/8/8/8/3NN3/4K3 b", "Draw on appeal"),
        ("8/8/4k3/8/8/8/3R4/4K3 b", "rejected"),
    ],
)
def test_the_appeal(fen, ruling):
    assert ruling in play("appeal", "--time", "1+0", "--fen", f"{fen} - - 20 80").stdout


def test_odds_and_black_first():
    shown = play("fen", "--odds", "queen").stdout
    assert "Q" not in next(line for line in shown.splitlines() if "/" in line).split()[0]
    assert "White: Regence" in shown
    assert "Black plays 1...e5" in play("e5", "--laws", "victorian", "--black-first").stdout
    assert "you  10:00" in play("", "--time", "10", "--their-time", "1").stdout


def test_twelve_blindfold_games_show_a_board_only_for_a_counted_peek():
    shown = play("e4 " * 12 + "board 7 peek", "--blindfold", "--boards", "12").stdout
    assert all(f"Board {number}: Black plays 1..." in shown for number in range(1, 13))
    assert shown.count("a  b  c  d") == 1
    assert "Peeks: 1\n" in shown


def test_an_unfinished_game_is_resumed_and_a_new_one_does_not_displace_it(saved_games):
    play("e4 e5", "--two-players", "--touch-move")
    play("d4 resign", "--two-players")
    assert "1. e4 e5 2. Nf3 *" in play("Nf3 touch b8", "--resume").stdout
    assert "Black must play Na6 or Nc6" in play("d6\nresign", "--resume").stderr
    assert "no unfinished game" in regence("play", "--resume").stderr
    assert len(list(saved_games.glob("finished/*.json"))) == 2


def test_a_named_file_is_never_overwritten_and_damage_is_explained(tmp_path):
    path = tmp_path / "my game.json"
    play("e4", "--file", path)
    assert "add --resume" in regence("play", "--file", path).stderr
    whole = path.read_text()
    for damaged, cause in [
        (whole[:-9], "line 1, column"),
        (whole.replace("e2e4", "e2e5"), "event 1"),
    ]:
        path.write_text(damaged)
        done = regence("play", "--resume", "--file", path)
        assert (done.returncode, cause in done.stderr, path.read_text()) == (1, True, damaged)


def test_a_sitting_of_format_1_resumes(tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes((FORMATS / "sitting-1.json").read_bytes())
    shown = play("board 2 fen", "--resume", "--file", path).stdout
    assert "Board 2: 1. d4 " in shown
    assert "Peeks: 2" in shown


def test_a_sitting_of_format_2_resumes(tmp_path):
    (path := tmp_path / "game.json").write_bytes((FORMATS / "sitting-2.json").read_bytes())
    assert "1. e4 e5 2. Nf3" in regence("play", "--resume", "--file", path, given="pgn\n").stdout


def test_play_goes_on_where_nothing_can_be_saved(tmp_path):
    (tmp_path / "file").touch()
    done = regence("play", "--two-players", given="e4 e5", XDG_STATE_HOME=str(tmp_path / "file"))
    assert done.stderr.count("cannot be saved") == 1
    assert "1. e4 e5 *" in done.stdout


def test_a_damaged_save_is_named_and_passed_over(saved_games):
    play("e4", "--two-players")
    (saved_games / "later.json").write_text("{")
    done = play("e5", "--resume")
    assert "later.json" in done.stderr
    assert "1. e4 e5 *" in done.stdout


def test_two_players_may_name_the_side():
    assert "White offers" in play("e4 e5 Nf3 offer draw white", "--two-players").stdout
    assert "White resigns" in play("e4 resign white", "--two-players").stdout
    assert "the computer's" in play("resign black").stderr


def test_a_blindfold_player_learns_nothing_for_free():
    done = play("Bc4\nhint", "--blindfold")
    assert "e2" not in done.stderr
    assert "Peeks: 1" in done.stdout
