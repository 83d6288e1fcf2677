import gzip
import pickle

import chess
import pytest

from regence import Board, ChessError, problems
from regence.problems import Problem, ProblemError
from regence.problems.conventions import _possible_last_moves
from regence.problems.problem import iter_tasks, tasks_of
from regence.problems.stipulation import read_stipulation
from tests.helpers import played, random_game

POSITION = "k1K5/8/8/3N4/8/8/PP6/R6n"
OLIVE = """\
# A collection
---
authors: ['Müller, A']
source: A paper
date: 1974-04
algebraic:
  white: [Kc8, Ra1, Pb6]
  black: [Ka8, Bb8, Pa7, Pb7]
stipulation: #2
options: [SetPlay, Defence 1]
twins: {b: Move a1 b1, c: Continued Remove b8}
---
algebraic: {white: [Kc8, Ga1], black: [Ka8]}
stipulation: "#2"
---
algebraic: {white: [Kc8, Ra1
---
algebraic: {white: [Kc8, Ra1], black: [Kh8]}
stipulation: h#2
options: [AntiCirce Cheylan]
---
algebraic: {white: [Kc8, Na1], black: [Kh8]}
stipulation: h#2
---
algebraic: {white: [Kc8, Royal Ra1], black: [Kh8]}
stipulation: h#2
---
algebraic: {white: [Kc8], black: [Kh8], neutral: [Ra1]}
stipulation: h#2
---
algebraic: {white: [Kc8, Ra1], black: [Kh8]}
stipulation: =3
intended-solutions: 2
"""


def boards(position, stipulation="#2", **more):
    return [task.board for task in tasks_of(Problem(position, stipulation, **more))]


@pytest.mark.parametrize(
    "text",
    [
        POSITION, f'"{POSITION} w - - 0 1"', "k1K5/8/8/3S4/8/8/PP6/R6s",
        "white Kc8 Ra1 Sd5 Pa2b2 black Ka8 Sh1",
        "White: Kc8, Ra1, Nd5, a2, b2 (5); Black: Ka8, Nh1 (2).",
        "wKc8 wRa1 wSd5 wPa2 wPb2 bKa8 bSh1", "Kc8 Ra1 Sd5 Pa2 b2 – Ka8 Sh1",
        "♔c8 ♖a1 ♘d5 ♙a2b2 ♚a8 ♞h1", "Black - Ka8 Kth1\nWhite - Kc8 Ra1 Ktd5 Pa2 Pb2",
    ],
)  # fmt: skip
def test_ways_to_give_a_position(text):
    assert boards(text) == [Board(POSITION)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("#2", "#2"), ("2#", "#2"), ("H # 2,5", "h#2.5"), ("h‡2*", "h#2"), ("S=3", "s=3"),
     ("Mate in two", "#2"), ("helpstalemate in 3 moves", "h=3"), ("h#2½", "h#2.5")],
)  # fmt: skip
def test_ways_to_give_a_stipulation(text, expected):
    assert str(read_stipulation(text)) == expected


@pytest.mark.parametrize(
    ("position", "stipulation", "more", "words"),
    [
        (POSITION, "ser-h#5", {}, "series play is not"), (POSITION, "r#2", {}, "reflex play"),
        (POSITION, "hs#3", {}, "helpself"), (POSITION, "h==3", {}, "double stalemate"),
        (POSITION, "+", {}, "study"),
        (POSITION, "#2.5", {}, "only help play"), (POSITION, "#0", {}, "from 1 to 100"),
        (POSITION, "#2 Circe", {}, "Circe"),
        (POSITION, "#2", {"options": ["Madrasi"]}, "option Madrasi"),
        ("k1K5/8/8/3S4/8/8/8/7n", "#2", {}, "nightrider"),
        ("k1K5/8/8/3G4/8/8/8/8", "#2", {}, "grasshopper"),
        ("k1K5/8/8/3.LE4/8/8/8/8", "#2", {}, "leo"), ("Kc8 VAa1 - Ka8", "#2", {}, "vao"),
        ("Kc8 Rc8 - Ka8", "#2", {}, "two pieces stand on c8"),
        ("Kc8 Rh1", "#2", {}, "Black has no king"),
        ("Kc8 Rb1, h1 - Ka8", "#2", {}, "letter of the piece on h1"),
        (POSITION, "#2", {"twins": ["move e4 e5"]}, "no piece on e4"),
        (POSITION, "#2", {"twins": ["shift a1 a2"]}, "would leave the board"),
        (POSITION, "#2", {"twins": ["condition Circe"]}, "condition Circe"),
        (POSITION, "#2", {"twins": ["add white Ge4"]}, "grasshopper"),
        (POSITION, "#2", {"twins": ["move a2 a3 Circe"]}, "Circe"),
        ("Kc8 Sd5 - Ka8", "#2", {"twins": ["substitute S N"]}, "nightrider"),
        ("Kc8 Sd5 - Ka8", "#2", {"twins": ["+wNa3"]}, "nightrider"),
        (POSITION, "#2", {"twins": ["-bRb2"]}, "the piece on b2 is a white pawn"),
        (POSITION, "#2", {"twins": ["wQa1->b1"]}, "the piece on a1 is a white rook"),
        (POSITION, "#2", {"options": "Max"}, "option Max"),
        (POSITION, "#2", {"options": "NoCastling b1"}, "home square"),
        (POSITION, "#2", {"options": "EnPassant e5"}, "passed over"),
        (POSITION, "#2", {"options": "EnPassant e6"}, "no pawn can be taken"),
        (POSITION, "#2" + "," * 20_000, {}, "at most 100"), ("8/8/8/8/9", "#2", {}, "rank"),
        (POSITION, "#2", {"twins": ["move a1 a7"]}, r"b\) move a1 a7.*Black is in check"),
    ],
)  # fmt: skip
def test_what_is_not_supported_is_named(position, stipulation, more, words):
    with pytest.raises(ProblemError, match=words):
        boards(position, stipulation, **more)


def test_a_refused_twin_keeps_the_code_of_its_cause():
    with pytest.raises(ProblemError) as raised:
        boards(POSITION, twins=["move e4 e5"])
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.params) == ("empty_square", {"square": "e4"})


@pytest.mark.parametrize(
    ("twin", "pieces"),
    [
        ("b) Sb3-->b5", "Ka2 Sb5 - Kd5 Pe6"),
        ("Move b3 b5", "Ka2 Sb5 - Kd5 Pe6"), ("wSb3→e6", "Ka2 Se6 - Kd5"),
        ("exch a2 d5", "Kd5 Sb3 - Ka2 Pe6"), ("b3<-->e6", "Ka2 Se6 - Kd5 Pb3"),
        ("-bPe6 +wRh1", "Ka2 Sb3 Rh1 - Kd5"),
        ("rem e6 add black rf7 white Pg2h2", "Ka2 Sb3 g2 h2 - Kd5 Rf7"),
        ("substitute S R", "Ka2 Rb3 - Kd5 Pe6"), ("PolishType", "Kd5 Pe6 - Ka2 Sb3"),
        ("rotate 90", "Kg1 Sf2 - Kd4 Pc5"), ("rotate 180", "Kh7 Sg6 - Ke4 Pd3"),
        ("mirror a1<-->h1", "Kh2 Sg3 - Ke5 Pd6"), ("mirror a1<-->a8", "Ka7 Sb6 - Kd4 Pe3"),
        ("mirror a1<-->h8", "Kg8 Sf7 - Kd5 Pc4"), ("mirror a8<-->h1", "Kb1 Sc2 - Ke4 Pf5"),
        ("shift a1 b2", "Kb3 Sc4 - Ke6 Pf7"), ("shift a2==>a1", "Ka1 Sb2 - Kd4 Pe5"),
    ],
)  # fmt: skip
def test_twins(twin, pieces):
    assert boards("Ka2 Sb3 - Kd5 Pe6", twins=[twin])[1:] == boards(pieces)


def test_continued_twins_a_zeroposition_and_another_stipulation():
    twins = {"a": "move b3 b1", "b": "cont move a2 a3", "c": "stipulation h#3"}
    tasks = tasks_of(Problem("Ka2 Sb3 - Kd5 Pe6", "#2", twins=twins))
    assert [task.board for task in tasks] == [
        *boards("Ka2 Sb1 - Kd5 Pe6"),
        *boards("Ka3 Sb1 - Kd5 Pe6"),
        *boards("Ka2 Sb3 - Kd5 Pe6", "h#3"),
    ]
    assert [task.board.turn for task in tasks] == [True, True, False]


@pytest.mark.parametrize(
    ("position", "options", "fields"),
    [
        ("Ke1 Rh1 Ra1 - Ke8 Rh8 Pa6", [], "KQk -"),
        ("Ke1 Rh1 Ra1 - Ke8 Rh8 Pa6", ["NoCastling a1 e8"], "K -"),
        # Black's pawns have never moved, so the king or rook has.
        ("Ke6 Qa6 - Ke8 Ra8 Pa7 Pc7", [], "- -"),
        ("r3k3/p1p5/Q3K3/8/8/8/8/8 w q", [], "q -"),
        # From g6 the pawn would have given check, and no other piece can have moved.
        ("Kf5 Bb8 Sf6h6 Ph5 - Ka8 Pa7b7g5", [], "- g6"),
        ("Kf4 Bb8 Sf6h6 Ph5 - Ka8 Pa7b7g5", [], "- -"),
        # On g7 the king would have stood in check from a pawn and a knight at once.
        ("Kf5 Rh8 Pf6h5 Se8 - Kh6 Ph7g5", [], "- g6"),
        ("Ke1 Rh1 Ra1 - Ke8 Rh8 Pa6", ["NoCastling"], "- -"),
        ("Ka1 Ph5 - Ka8 Pg5", [], "- -"),
        ("Ka1 Ph5 - Ka8 Pg5", ["EnPassant g7g6g5"], "- g6"),
    ],
)
def test_the_conventions(position, options, fields):
    assert " ".join(boards(position, options=options)[0].fen().split()[2:4]) == fields


def test_the_true_last_move_is_never_ruled_out():
    kinds = set()
    for board in [played("e4 a6 e5 d5"), *(random_game(n, 10 + n) for n in range(0, 400, 2))]:
        before = chess.Board(board.fen())
        for move in board.legal_moves:
            same = chess.Move.from_uci(move.uci())
            kind = (before.is_castling(same), before.is_en_passant(same), bool(move.promotion))
            if any(kind) or move == board.legal_moves[0]:
                kinds.add(kind)
                board.push(move)
                assert move in _possible_last_moves(board.piece_map(), board.turn), board.fen()
                board.pop()
    assert len(kinds) == 4


def test_a_fen_that_goes_against_custom_is_obeyed_and_remarked_on():
    (found,) = Problem("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "h#1").solve()
    assert "White begins, as the FEN says" in found.text()
    assert "forbids a castling" in found.text()


def outcome(problem):
    try:
        return len(tasks_of(problem))
    except ChessError as error:
        return error.reason


@pytest.mark.parametrize(
    "saved",
    [str.encode, lambda text: text.replace("\n", "\r\n").encode("cp1252"),
     lambda text: text.encode("utf-16"), lambda text: gzip.compress(text.encode("utf-8-sig"))],
)  # fmt: skip
def test_olive(saved):
    found = list(problems.read(saved(OLIVE)))
    assert (found[0].title, found[0].line, found[7].intended) == (
        "Müller, A, A paper 1974-04",
        3,
        "2",
    )
    wanted = (3, "grasshopper", "YAML is damaged", "AntiCirce", "nightrider", "Royal", "neutral", 1)
    for problem, words in zip(found, wanted, strict=True):
        assert str(words) in str(outcome(problem))


def test_yaml_that_would_exhaust_the_reader():
    deep, laughs = "algebraic: " + "[" * 100_000, "a: &a [x, x]\nalgebraic: [*a, *a]"
    assert all(
        "YAML is damaged" in outcome(problem)
        for problem in problems.read(f"{deep}\n---\n{laughs}".encode())
    )


def test_a_position_on_each_line():
    text = f"""# remarks
{POSITION} w - - dm 3; id "One";
{POSITION} w - - bm #4;
{POSITION} b - - stip "h#2";
s#2 {POSITION}
{POSITION} h=2
Kc8 Ra1 - Kh8 #5
{POSITION} w - - bm Nb6;
{{"fen": "{POSITION}", "stipulation": "=2"}}
{POSITION} w - - bm #-2;
"""
    found = list(problems.read(text.encode(), "#1"))
    assert [problem.stipulation for problem in found] == [
        "#3",
        "#4",
        "h#2",
        "s#2",
        "h=2",
        "#5",
        "#1",
        "=2",
        "",
    ]
    assert (found[0].title, list(map(outcome, found[:-1])), found[-1].line) == ("One", [1] * 8, 10)


@pytest.mark.parametrize(
    "text",
    [
        f'{{"fen": "{POSITION}", "stipulation": "#2", "condition": "Circe"}}',
        f"{POSITION} #2 Circe",
        f'{POSITION} w - - stip "#2"; cond "Circe";',
        "algebraic: {white: [Kc8], black: [Ka8]}\nstipulation: h#2\ncondition: Circe",
    ],
)  # fmt: skip
def test_no_format_overlooks_a_condition(text):
    (problem,) = problems.read(text.encode())
    assert "option Circe is not supported" in outcome(problem)


def test_a_twin_keeps_en_passant_and_a_bad_one_does_not_spoil_the_others():
    twins = ["move a2 b3", "move h1 h2", "cont remove b3", "rem e5 g3"]
    found = iter_tasks(Problem("5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - e6", "#1", twins=twins))
    seen = [getattr(task, "reason", "")[:12] or task.board.ep_square for task in found]
    assert seen == [44, 44, "there is no ", "it continues", None]
