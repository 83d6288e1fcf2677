"""Loads the lessons, the glossary and the history from their TOML files. Moves are in SAN."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from regence.board.base_board import STARTING_FEN


@dataclass(frozen=True)
class Exercise:
    """One task in a lesson. What `solution` holds depends on the `kind`.

    squares: the squares to choose. If there is a `piece`, one is put on each of them.
    tour: moves in UCI that visit all the `stars`. Only the kind of piece that makes them may move.
    move: a line with Black's replies. Any move that meets the `goal` may replace its last move.
    play: nothing. The engine defends, and must be mated `within` this many moves.
    quiz: the right one of the `choices`.
    """

    kind: Literal["squares", "tour", "move", "play", "quiz"]
    text: str
    done: str  # It is shown when the exercise is solved.
    solution: str = ""
    fen: str = STARTING_FEN
    before: str = ""  # Moves from `fen` that lead to the exercise's position.
    wrong: str = ""  # Advice that is shown after a wrong answer.
    piece: str = ""
    stars: str = ""
    goal: Literal["", "check", "mate", "stalemate", "legal"] = ""
    within: int = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lesson:
    name: str
    part: str
    title: str
    summary: str
    exercises: tuple[Exercise, ...]


@dataclass(frozen=True)
class Term:
    term: str
    meaning: str
    fen: str = STARTING_FEN
    moves: str = ""
    caption: str = ""


@dataclass(frozen=True)
class Chapter:
    title: str
    text: str
    white: str
    black: str
    event: str
    year: int
    result: str
    moves: str
    notes: dict[str, str]  # The key is the move: "10." for White's, and "10..." for Black's.


def _load_entries(name: str) -> list[dict[str, Any]]:
    (entries,) = tomllib.loads(files(__package__).joinpath(name).read_text("utf-8")).values()
    return list(entries)


@cache
def lessons() -> dict[str, Lesson]:
    found = (
        Lesson(exercises=tuple(Exercise(**entry) for entry in lesson.pop("exercise")), **lesson)
        for lesson in _load_entries("lessons.toml")
    )
    return {lesson.name: lesson for lesson in found}


@cache
def glossary() -> list[Term]:
    return [Term(**entry) for entry in _load_entries("glossary.toml")]


@cache
def history() -> list[Chapter]:
    return [Chapter(**entry) for entry in _load_entries("history.toml")]
