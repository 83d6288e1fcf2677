"""Tables of moves that are crowded or broken: each line is read, or else reported."""

from regence.notation import read_text

CROWDED = """\
1 P to K4         P to K4        5 P to Q3     P to Q3
2 Kt to KB3       Kt to QB3      6 B to K3     Q to K2
3 B to B4         B to QB fourth 7 Q to K2     Q to Q
4 Castles         Kt to B3       8 P to KR3    P to KR3
"""
CROWDED_MOVES = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6 d3 d6 Be3 Qe7 Qe2 Qd8 h3 h6".split()
NOTE = """\
1 P to K4      P to K4
2 Kt to KB3    Kt to QB3
   Resigns.

Another way is as follows, which the reader should try:

   (a)  2 P to KB4     P takes P
        3 Kt to KB3    P to KKt4
"""


def moves_of(game):
    return [node.san() for node in game.mainline()]


def test_four_columns_with_no_gap_after_a_long_move():
    book = read_text(CROWDED)
    assert ([moves_of(game) for game in book.games], book.skipped) == ([CROWDED_MOVES], [])


def test_two_tables_of_four_columns_are_two_games():
    book = read_text(f"{CROWDED}\n  White    Black\n{CROWDED}")
    assert [moves_of(game) for game in book.games] == [CROWDED_MOVES] * 2


def test_lines_of_moves_that_no_game_takes_are_listed_and_can_be_given_a_position():
    (passage,) = read_text(NOTE).skipped
    assert (passage.line, passage.last_line) == (7, 8)
    book = read_text(NOTE, fens={7: "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"})
    assert (moves_of(book.games[1]), book.skipped) == (["f4", "exf4", "Nf3", "g5"], [])


def test_a_table_in_a_note_between_two_moves_is_kept_and_not_listed():
    book = read_text(NOTE.replace("   Resigns.\n", "") + "\nThe game:\n\n3 B to B4      B to B4\n")
    assert book.skipped == []
    assert "P to KKt4" in book.games[0].mainline()[3].comment


def test_a_remark_that_runs_on_under_whites_move_does_not_hide_blacks():
    (game,) = read_text(
        "1. P. to K's 4th.              1. P. to K's 4th.\n"
        "2. K. to K's 2d, (that is,     2. Q. to R's 5th.\n"
        "     one square up, which\n"
        "     is bad)\n"
        "3. P. to Q's 3d.               3. P. to Q's 3d.\n"
    ).games
    assert (moves_of(game), game.issues) == ("e4 e5 Ke2 Qh4 d3 d6".split(), [])
    assert "one square up, which is bad" in game.mainline()[2].comment
