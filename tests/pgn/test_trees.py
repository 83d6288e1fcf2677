"""Editing, copying and writing games."""

import copy
import pickle

import pytest

from regence import A1, E2, E4, WHITE, Board, ChessError, IllegalMoveError, Move, pgn
from regence.engine import Cp, Mate, PovScore
from regence.pgn.score_sheet import score_sheet
from tests.helpers import FORMATS, game_after, play_on
from tests.pgn.helpers import (
    by_pgn_extract,
    by_python_chess,
    movetext,
    one,
    outline,
    random_tree,
    san,
)

uci = Move.from_uci


@pytest.mark.parametrize("seed", range(60))
def test_what_is_written_reads_back_here_and_in_python_chess(seed):
    game = random_tree(seed)
    text = str(game)
    again, (theirs,) = one(text), by_python_chess(text)
    assert (str(again), again.headers, again.errors) == (text, game.headers, [])
    assert outline(again) == outline(game) == outline(theirs)
    assert not theirs.errors
    assert all(len(line) < 80 for line in text.splitlines()[10:])


def test_pgn_extract_accepts_what_is_written(pgn_extract, tmp_path):
    games = list(map(random_tree, range(60)))
    pgn.write(games, tmp_path / "games.pgn")
    assert by_pgn_extract(pgn_extract, tmp_path / "games.pgn") == (list(map(san, games)), "")


def test_editing():
    game = one("1. e4 e5 (1... c5 2. Nf3) 2. Nf3 *")
    first = game.next()
    french = first.add_line([uci("e7e6"), uci("d2d4")], comment="French", nags=[1])
    assert (french.is_mainline(), french.ply(), french.game()) == (False, 3, game)
    first.promote_to_main(uci("e7e6"))
    first.demote(uci("e7e5"))
    first.remove_variation(1)
    assert movetext(game) == "1. e4 e6 ( 1... e5 2. Nf3 ) 2. d4 $1 { French } *"
    assert game.mainline_moves() == french.board().move_stack
    assert game.export(comments=False, variations=False).endswith("\n1. e4 e6 2. d4 *")
    for edit in (
        lambda: first.add_variation(uci("e2e4")),
        lambda: first.add_line([uci("a7a6")] * 2),
    ):
        with pytest.raises(IllegalMoveError):
            edit()
    assert len(first.variations) == 2


def test_no_tree_is_built_for_the_main_line(monkeypatch):
    monkeypatch.delattr("regence.pgn.tree_builder.build_tree")
    game = one("1. e4 {x} e5 (1... c5) *")
    assert (game.mainline_moves(), game.board()) == ([uci("e2e4"), uci("e7e5")], Board())


@pytest.mark.parametrize(
    "text_of",
    [
        lambda size: "Nf3 Nf6 Ng1 Ng8 " * 5 * size + "*",
        lambda size: (
            "1. e4 " + "(Nf3 e5 (Nf6 e4 (Ng1 e5 (Ng8 e4 " * 2 * size + ")" * 8 * size + " *"
        ),
    ],
    ids=["long", "deep"],
)
@pytest.mark.parametrize("size", [250, pytest.param(1000, marks=pytest.mark.slow)])
def test_nothing_is_recursive(text_of, size):
    """Even the smaller trees are twice as deep as Python's limit on recursion."""
    text = text_of(size)
    game = one(text if text[0] == "1" else f"1. {text}")
    whole = outline(game)
    assert len(whole) > 16 * size
    for duplicate in (
        pickle.loads(pickle.dumps(game)),
        copy.deepcopy(game),
        game.copy(),
        one(str(game)),
    ):
        assert outline(duplicate) == whole
    assert pickle.loads(pickle.dumps(game.end())).board() == game.end().board()


def test_a_copy_is_independent_and_keeps_its_issues():
    game = one("1. e4 {x} e5 2. Ke3 *")
    duplicate = pickle.loads(pickle.dumps(game))
    assert (str(duplicate.errors[0]), duplicate.complete) == (str(game.errors[0]), False)
    duplicate = game.copy()
    duplicate.next().comment = "y"
    duplicate.headers["White"] = "Ann"
    assert (game.next().comment, game.headers["White"]) == ("x", "?")


def test_clocks_evaluations_and_arrows():
    game = one(
        "1. e4 {[%clk 1:02:03.5] good [%eval -0.25,18][%emt 0:00:04]} "
        "e5 {[%eval #-3] [%csl Ra1][%cal Ge2e4]} *"
    )
    first, second = game.mainline()
    assert (first.clock(), first.emt(), first.eval_depth()) == (3723.5, 4, 18)
    assert (first.eval().white(), second.eval().black()) == (Cp(-25), Mate(3))
    assert second.arrows() == [pgn.Arrow(A1, A1, "red"), pgn.Arrow(E2, E4)]
    assert (second.clock(), game.eval(), first.arrows()) == (None, None, [])

    first.set_clock(None)
    first.set_eval(PovScore(Mate(2), WHITE))
    first.set_arrows([(E2, E4), pgn.Arrow(A1, A1, "blue")])
    second.set_clock(59.96)
    theirs = by_python_chess(str(game))[0].next()
    assert (theirs.clock(), theirs.eval().white().mate(), theirs.next().clock()) == (None, 2, 59.96)
    assert [arrow.pgn() for arrow in theirs.arrows()] == ["Ba1", "Ge2e4"]
    assert "good" in first.comment


def test_users_text_stays_text():
    game = pgn.Game({"White": 'x"]\n[Result "1-0', "Black": "\\"})
    game.add_variation(uci("e2e4"), comment='} 1-0\n\n[Event "x"]\n\n%y\n1. d4 {')
    for (again,) in (list(pgn.read_text(str(game))), by_python_chess(str(game))):
        assert (again.headers["Result"], list(again.mainline_moves())[-1].uci()) == ("*", "e2e4")
    game.headers["Bad name"] = "x"
    with pytest.raises(ChessError, match="Bad name"):
        str(game)


def test_any_comment_reads_back():
    long = "{" + "word " * 150_000 + "}"
    game = one(f'1. e4 ; as in [Event "Linares"] :-{{\ne5 {long} {long} 2. Nf3 *')
    assert outline(one(str(game))) == outline(game)
    assert san(game) == "e4 e5 Nf3"


def test_a_pickle_of_format_1_opens():
    game = pickle.loads((FORMATS / "game-1.pickle").read_bytes())
    assert movetext(game) == "1. e4 $1 { best } ( 1. d4 ) 1... e5 { 2. Ke3 } *"
    assert (game.headers["White"], game.errors[0].token) == ("Ann", "Ke3")
    # Its issue was stored as text alone. It must also survive being stored again.
    for issue in (game.errors[0], pickle.loads(pickle.dumps(game)).errors[0]):
        assert (issue.code, issue.line, issue.game) == ("unclassified", 1, 1)
        assert issue.reason == "White's move 2 is illegal: a king moves only one square at a time"


def test_a_game_played_under_the_laws():
    played = game_after("e4", time="1+2")
    play_on(played, "e5 Ke2", at=10)
    played.ask_takeback(WHITE, at=10)
    played.accept_takeback(not WHITE, at=10)
    play_on(played, "Nf3", at=15)
    played.check_flag(at=100)
    sheet = one(str(score_sheet(played, {"White": "Ann"})))
    assert [(node.san(), node.clock()) for node in sheet.mainline()][1:] == [
        ("e5", 52),
        ("Nf3", 59),
    ]
    tags = [sheet.headers[name] for name in ("White", "Result", "TimeControl", "Termination")]
    assert tags == ["Ann", "1-0", "60+2", "time forfeit"]
    assert "White wins" in sheet.end().comment
