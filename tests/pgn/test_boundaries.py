"""Where games begin and end: with no move numbers, and with junk between them."""

import random
import textwrap

import pytest

from regence import pgn
from regence.pgn.parser import blocks
from tests.pgn.helpers import all_in, club_games, san

GAME = b'[White "Jos\xc3\xa9"]\n[Result "1-0"]\n\n1. e4 {good} e5 1-0\n\n'


def lines_of(text):
    games = list(pgn.read_text(text))
    assert not any(game.errors for game in games)
    return list(map(san, games))


@pytest.fixture(scope="module")
def scores():
    return [line for line in map(san, club_games(60)) if line.count(" ") > 10]


@pytest.mark.parametrize(
    "lines",
    [
        ["e4 e5 Nf3 Nc6", "d4 d5 c4 e6"],
        ["e4 e5 Nf3 Nc6", "d4 d5 c4 Nf6"],  # which could also be one game
        ["e4 e5", "e4 c5", "e4 e6"],
        ["e4 e5 Nf3", "d4 d5"],
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n"])
def test_a_game_on_each_line(lines, line_end):
    assert lines_of(line_end.join(lines)) == lines


def test_other_spellings():
    expected = ["e4 e5 Nf3", "d4 d5 Nf3"]
    assert lines_of("e2e4 e7e5 g1f3\nd2d4 d7d5 g1f3") == expected
    assert lines_of("e4 e5 Sf3\nd4 d5 Sf3") == expected
    assert lines_of("e4 {a\nb} e5 (c5\nd4) Nf3\nd4 d5 Nf3 *") == expected
    assert lines_of("1 e4 e5 2 Nf3\n1 d4 d5 2 Nf3") == expected


def in_rows(score, size):
    words = score.split()
    return "\n".join(" ".join(words[at : at + size]) for at in range(0, len(words), size))


@pytest.mark.parametrize(
    "lay_out",
    [
        str,
        lambda score: textwrap.fill(score, 70, break_on_hyphens=False),
        lambda score: in_rows(score, 1),
        lambda score: in_rows(score, 2),
    ],
)
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_whole_games_in_any_layout(scores, lay_out, between, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_SIZE", 3000)
    assert lines_of(between.join(map(lay_out, scores))) == scores


def test_a_wrapped_game_whose_last_line_could_start_one():
    score = "Nf3 Nf6 Nc3 Nc6 e4 e5 Bb5 Bb4 O-O O-O d3 d6\nh3 h6 a3"
    assert lines_of(score) == [score.replace("\n", " ")]


def test_a_bad_move_spoils_only_its_own_line():
    games = list(pgn.read_text("e4 e5 Ke3 Nc6\nd4 d5 c4 e6\nc4 e5 Nc3\n"))
    assert [(san(game), game.complete) for game in games] == [
        ("e4 e5", False), ("d4 d5 c4 e6", True), ("c4 e5 Nc3", True),
    ]  # fmt: skip


JUNK = {
    "one word": lambda size: b"x" * size,
    "prose": lambda size: b"lorem ipsum dolor\n" * (size // 18),
    "NULs": bytes,
    "random": random.Random(1).randbytes,
    "an open brace": lambda size: b"{" + b"x" * size,
}


@pytest.mark.parametrize("kind", JUNK)
def test_more_junk_than_a_game_may_hold(kind, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_GAME", 2 << 20)
    games, issues = all_in(GAME + JUNK[kind](5 << 20) + b"\n" + GAME)
    assert [(game.headers["White"], san(game)) for game in games] == [("José", "e4 e5")] * 2
    assert all(game.complete for game in games)
    assert all(issue.severity == "warning" for issue in issues)


def test_the_game_after_one_that_is_too_long_is_read(monkeypatch):
    monkeypatch.setattr(blocks, "MAX_GAME", 2 << 20)
    games, issues = all_in(b'[White "a"]\n\n1. e4 ' + b"x" * (5 << 20) + b"\n\n" + GAME)
    assert [game.headers["White"] for game in games] == ["José"]
    assert "a game may have at most" in issues[0].reason
