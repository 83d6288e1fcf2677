"""Reads a note of a review as a user would, with the two lines that are shown beside it."""

import re
from collections.abc import Sequence

import chess

from benchmarks.sentences import endings, material
from benchmarks.sentences.lines import Line, UntrueError, require
from benchmarks.sentences.note import MATE, Note

_SENTENCES = endings.SENTENCES | material.SENTENCES


def find_falsehood(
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
        note = Note(label, Line(board, played), Line(board, better), scores)
        _check_label(note)
        require(text.endswith("."), "no full stop")
        for sentence in re.split(r"\. (?!The better line)", text[:-1]):
            _check(note, material.read_lead(note, sentence))
    except UntrueError as error:
        return str(error)
    return None


def _check_label(note: Note) -> None:
    require(
        note.better.moves[0] != note.played.moves[0], "the better move is the one that was played"
    )
    require(note.scores[0] > note.scores[1], "the better move is no better")
    outcome = note.better.end.outcome()
    is_mated = note.scores[0] < -MATE // 2 or (outcome and outcome.winner == (not note.side))
    require(not is_mated, "the side was being mated already")


def _check(note: Note, sentence: str) -> None:
    for pattern, check in _SENTENCES.items():
        if found := re.fullmatch(pattern, sentence):
            check(note, *found.groups())
            return
    raise UntrueError(f"unknown sentence: {sentence}")
