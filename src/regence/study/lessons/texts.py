"""Loads the texts. Moves in them are in SAN."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from regence.board.placement import STARTING_FEN


@dataclass(frozen=True)
class Exercise:
    """What `solution` holds depends on the kind.

    squares: the squares to point at, on each of which `man` is then put.
    tour: moves in UCI that visit all the `stars`. Only the kind of piece that makes them moves.
    move: a line with the replies. Any move that meets the `goal` may take the place of its last.
    play: nothing. The engine defends, and must be mated `within` so many moves.
    quiz: the right one of the `choices`.
    """

    kind: Literal["squares", "tour", "move", "play", "quiz"]
    text: str
    done: str
    solution: str = ""
    fen: str = STARTING_FEN
    before: str = ""  # moves from `fen` that lead to the exercise
    wrong: str = ""
    man: str = ""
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
    notes: dict[str, str]  # by the move that they follow, as "10." for White's or "10..."


def _read(name: str) -> list[dict[str, Any]]:
    (entries,) = tomllib.loads(files(__package__).joinpath(name).read_text("utf-8")).values()
    return list(entries)


@cache
def lessons() -> dict[str, Lesson]:
    found = (
        Lesson(exercises=tuple(Exercise(**it) for it in lesson.pop("exercise")), **lesson)
        for lesson in _read("lessons.toml")
    )
    return {lesson.name: lesson for lesson in found}


@cache
def glossary() -> list[Term]:
    return [Term(**entry) for entry in _read("glossary.toml")]


@cache
def history() -> list[Chapter]:
    return [Chapter(**entry) for entry in _read("history.toml")]
