"""Popeye's input files."""

import json

import chess
import pytest

from regence import problems
from regence.problems import ProblemError

MORPHY = """BeginProblem
Author Paul Morphy
Stipulation #2
Option Variation NoBoard
Pieces
  white Kc8 Ra1 Pb6
  black Ka8 Bb8 Pa7b7
EndProblem
"""


def read(text):
    return list(problems.read(text.encode()))


def keys(problem):
    return [sorted(move.uci() for move in solution.keys) for solution in problem.solve()]


@pytest.mark.parametrize(
    "text",
    [
        MORPHY,
        MORPHY.upper().replace("\n", "\r\n"),
        f"{MORPHY}old notes: stip h#9 pieces white Kh1\n",
        "begi auth Paul Morphy\nrema stip s#9\npiec whit kc8 ra1 pb6 piec blac ka8 bb8 pa7b7\n"
        "opti move try set vari defe 1 maxtime 60 stip # 2 endp",
        "fors kbK5/pp6/1P6/8/8/8/8/R7\nstip #2\nprotocol out.txt\nauthor Paul Morphy",
        "Anfangproblem\nAutor Paul Morphy\nForderung #2\nSteine Weiß Kc8 Ta1 Bb6\n"
        "Schwarz Ka8 Lb8 Ba7b7\nOpti Zugn Verf Satz Vari\nEnde",
        "debut\nauteur Paul Morphy\nenonce #2\nforsyth rfR5/pp6/1P6/8/8/8/8/T7\n"
        "option essais apparent variantes\nfin",
    ],
)
def test_ways_to_write_one_problem(text):
    (problem,) = read(text)
    assert keys(problem) == [["a1a6"]]
    assert problem.title.lower() == "paul morphy"


@pytest.mark.parametrize(
    ("twins", "expected"),
    [
        ("twin mirror a1<-->h1", [["a1a6"], ["h1h6"]]),
        ("zero move a1 a2 twin cont mirr a1<-->h1", [["a2a6"], ["h2h6"]]),
        ("twin rem a1 add white ra3\nTwin\nStipulation #1", [["a1a6"], ["a3a6"], []]),
    ],
)
def test_twins(twins, expected):
    (problem,) = read(MORPHY.replace("EndProblem", f"{twins}\nEndProblem"))
    assert keys(problem) == expected


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Option", "Condition Circe Option", "condition Circe is not supported"),
        ("Ra1", "Na1", "nightrider"),
        ("Ra1", "royal Ra1", "'royal' is neither"),
        ("NoBoard", "Quodlibet", "Quodlibet is not supported"),
        ("Stipulation #2", "sstipulation white 3a[#]d", "structured"),
        ("Stipulation", "Stipultion", "'Stipultion' is not one of Popeye's commands"),
        ("Pieces", "Forsyth 8/8/8 Pieces", "64 squares"),
    ],
)
def test_a_refused_problem_does_not_spoil_the_others(old, new, cause):
    bad = MORPHY.replace(old, new).replace("EndProblem", "NextProblem")
    first, second = read(bad + MORPHY.removeprefix("BeginProblem\n"))
    with pytest.raises(ProblemError, match=cause):
        first.solve()
    assert (keys(second), second.line) == ([["a1a6"]], 8)


def test_a_whole_number_of_moves_may_end_in_zero():
    helpmate, same = (read(f"6k1/5ppp/8/8/8/8/8/K2R4 {text}")[0] for text in ("h#1.0", "h#1"))
    assert keys(helpmate) == keys(same) == [["g8h8"]]


def test_composed_problems_have_popeyes_keys(data):
    lines = (data / "rules/problems.jsonl").read_text().splitlines()
    twos = [row for row in map(json.loads, lines) if row["stipulation"] == "#2"]
    twos = [row for row in twos if row["fen"].split()[1:4] == ["w", "-", "-"]][:25]

    def pieces(fen):
        for square, piece in chess.Board(fen).piece_map().items():
            letter = piece.symbol().lower().replace("n", "s")
            yield f"{chess.COLOR_NAMES[piece.color]} {letter}{chess.square_name(square)}"

    entries = (f"stip #2 opti nocastling piec {' '.join(pieces(row['fen']))}" for row in twos)
    found = read("begin\n" + "\nnext\n".join(entries) + "\nend")
    assert len(twos) == 25
    assert list(map(keys, found)) == [[sorted(row["keys_uci"])] for row in twos]
