"""Reads a note of a review as a user would, with the two lines that are shown beside it."""

import re
from collections.abc import Sequence

import chess

from benchmarks.sentences import endings, material
from benchmarks.sentences.lines import Line, UntrueError, require
from benchmarks.sentences.reading import MATE, Reading

_SENTENCES = endings.SENTENCES | material.SENTENCES


def fault_in(
    board: chess.Board,
    label: str,
    text: str,
    played: Sequence[str],
    better: Sequence[str],
    scores: tuple[int, int],
) -> str | None:
    """What is false in a note, or None. Words that it does not know are a fault.

    `board` has the game's moves so far, and both lines start there, in UCI.
    """
    try:
        reading = Reading(label, Line(board, played), Line(board, better), scores)
        _check_label(reading)
        require(text.endswith("."), "no full stop")
        for sentence in re.split(r"\. (?!The better line)", text[:-1]):
            _check(reading, material.read_lead(reading, sentence))
    except UntrueError as error:
        return str(error)
    return None


def _check_label(it: Reading) -> None:
    require(it.better.moves[0] != it.played.moves[0], "the better move is the one that was played")
    require(it.scores[0] > it.scores[1], "the better move is no better")
    outcome = it.better.end.outcome()
    is_mated = it.scores[0] < -MATE // 2 or (outcome and outcome.winner == (not it.side))
    require(not is_mated, "the side was being mated already")


def _check(reading: Reading, sentence: str) -> None:
    for pattern, check in _SENTENCES.items():
        if found := re.fullmatch(pattern, sentence):
            check(reading, *found.groups())
            return
    raise UntrueError(f"unknown sentence: {sentence}")
