"""Reads Popeye's input files, in English, German or French. A damaged problem spoils no other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from string import ascii_lowercase
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.problems.formats.popeye_keywords import ENGLISH, LANGUAGES, Language, meaning
from regence.problems.formats.positions import fairy
from regence.problems.problem import MAX_TWINS, Problem
from regence.problems.stipulation import ProblemError

_WORD = re.compile(r"[^\s,;]+(?:,[05]\b)?")
_MEN = re.compile(r"([a-z0-9]{1,2}?)((?:[a-h][1-8])+)")
_REST_OF_A_FEN = r"[wb] \S+ \S+( \d+ \d+)?"  # which Popeye does not use
_CREDITS = ("author", "origin", "title", "award")
_TO_THE_LINE_END = (*_CREDITS, "remark", "protocol", "latex")
_TWINS = ("twin", "zeroposition")
_FIRST_LINES = 40  # in which a file shows that it is Popeye's


class _Command(NamedTuple):
    name: str  # in English; empty for words that follow no command
    words: list[str]


@dataclass
class _Entry:
    language: Language
    line: int
    commands: list[_Command] = field(default_factory=list)


def language_of(text: str) -> Language | None:
    """None if this is not Popeye's input. Programs that call Popeye leave out BeginProblem."""
    lines = islice(re.finditer(r"(?m)^[^\S\n]*+(\S.{0,200})", text), _FIRST_LINES)
    rows = [line[1].split() for line in lines]
    for language in LANGUAGES:
        if any(meaning(row[0], language.commands) == "beginproblem" for row in rows):
            return language
    for language in LANGUAGES:
        used = {meaning(word, language.commands) for row in rows for word in row}
        starts_well = rows and meaning(rows[0][0], language.commands)
        if starts_well and "stipulation" in used and used & {"pieces", "forsyth"}:
            return language
    return None


def read_popeye(text: str, language: Language, stipulation: str) -> Iterator[Problem]:
    for entry in _entries(text, language):
        if all(command.name in ("", *_TO_THE_LINE_END) for command in entry.commands):
            continue
        credits = [" ".join(it.words) for it in entry.commands if it.name in _CREDITS]
        title = ", ".join(filter(None, credits))[:300]
        try:
            yield _problem(entry, stipulation, title)
        except ChessError as error:
            yield Problem("", "", title=title or "a problem", line=entry.line, _fault=error.reason)


def _entries(text: str, language: Language) -> Iterator[_Entry]:
    """As Popeye does, this passes over what follows EndProblem, but for another BeginProblem."""
    entry: _Entry | None = _Entry(language, 1)
    for number, line in enumerate(text.split("\n"), 1):
        for place, found in enumerate(_WORD.finditer(line)):
            word = found[0]
            begun = [it for it in LANGUAGES if meaning(word, it.commands) == "beginproblem"]
            if begun and not place:
                yield from [entry] if entry else []
                entry = _Entry(begun[0], number)
                continue
            if entry is None:
                break
            name = _command_named(word, entry)
            if name in ("endproblem", "nextproblem"):
                yield entry
                entry = _Entry(entry.language, number) if name == "nextproblem" else None
            elif name in _TO_THE_LINE_END:
                entry.commands.append(_Command(name, line[found.end() :].split()))
                break
            elif name:
                entry.commands.append(_Command(name, []))
            elif entry.commands and entry.commands[-1].name not in _TO_THE_LINE_END:
                entry.commands[-1].words.append(word)
            else:
                entry.commands.append(_Command("", [word]))
    yield from [entry] if entry else []


def _command_named(word: str, entry: _Entry) -> str | None:
    """In a twin, "rem" removes a man, and a stipulation is that twin's."""
    in_twin = entry.commands and entry.commands[-1].name in _TWINS
    if in_twin and meaning(word, entry.language.changes):
        return None
    return meaning(word, entry.language.commands)


def _problem(entry: _Entry, stipulation: str, title: str) -> Problem:
    language = entry.language
    diagram: list[str] = []
    men: list[str] = []
    options: list[str] = []
    twins: list[str] = []
    has_zero = False
    for name, words in entry.commands:
        if name == "stipulation":
            stipulation = " ".join(words)
        elif name == "forsyth":
            diagram = _forsyth("".join(words[:1]), language)
            if len(words) > 1 and not re.fullmatch(_REST_OF_A_FEN, " ".join(words[1:])):
                raise ProblemError(title, f"{words[1][:80]!r} is not one of Popeye's commands")
        elif name == "pieces":
            if not words or not meaning(words[0], language.colors):
                raise ProblemError(title, "the list of pieces must begin with a colour")
            men += [_man_or_color(word, language) for word in words]
        elif name == "option":
            options += [meaning(word, language.options) or _as_squares(word) for word in words]
        elif name in _TWINS:
            has_zero |= name == "zeroposition" and not twins
            twins.append(_twin(words, language))
        elif name == "condition" and words:
            raise ProblemError(title, f"the condition {' '.join(words)[:80]} is not supported")
        elif name == "sstipulation":
            raise ProblemError(title, "a structured stipulation is not supported")
        elif not name:
            raise ProblemError(title, f"{words[0][:80]!r} is not one of Popeye's commands")
    if not diagram and not men:
        raise ProblemError(title, "it has no position; give Pieces or Forsyth")
    labels = [*ascii_lowercase, *(f"z{number}" for number in range(1, MAX_TWINS))]
    return Problem(
        " ".join(diagram + men),
        stipulation,
        twins=dict(zip(labels, twins, strict=False)) if has_zero else twins,
        options=[" ".join(options)] if options else [],
        title=title,
        line=entry.line,
    )


def _as_squares(word: str) -> str:
    return word.lower() if re.fullmatch("(?i)([a-h][1-8])+", word) else word


def _letter(letters: str, language: Language) -> str:
    if letters.lower() not in language.letters:
        if language is ENGLISH or letters.lower() == "n":
            raise fairy(letters.upper(), letters)
        known = ", ".join(language.letters).upper()
        reason = f"the piece {letters.upper()} is not supported; the men are {known}"
        raise ProblemError(letters, reason)
    return language.letters[letters.lower()]


def _man_or_color(word: str, language: Language) -> str:
    if color := meaning(word, language.colors):
        return color
    if not (found := _MEN.fullmatch(word.lower())):
        reason = f"{word[:80]!r} is neither a command nor an orthodox man on a square, such as Kg1"
        raise ProblemError(word, reason)
    return _letter(found[1], language) + found[2]


def _forsyth(text: str, language: Language) -> list[str]:
    """As a list of men. The slashes between the ranks may be left out."""
    men, passed = [], 0
    for part in re.findall(r"\...|.", text[:200]):
        if part in "12345678":
            passed += int(part)
        elif part == "=":
            raise ProblemError(text, "neutral men are not supported")
        elif part != "/":
            square = f"{'abcdefgh'[passed % 8]}{8 - passed // 8}"
            men += [
                "white" if part.isupper() else "black",
                _letter(part.lstrip("."), language) + square,
            ]
            passed += 1
        elif passed % 8:
            raise ProblemError(text, "a rank of its Forsyth does not have eight squares")
    if passed != 64:
        raise ProblemError(text, "its Forsyth does not have 64 squares")
    return men


def _twin(words: list[str], language: Language) -> str:
    """In English, as `twins` reads it."""
    translated, change = [], ""
    for word in words:
        if meant := meaning(word, language.changes):
            change = meant
            translated.append(meant)
        elif change == "add":
            translated.append(_man_or_color(word, language))
        elif change == "substitute":
            translated.append(_letter(word, language))
        else:
            translated.append(word if change == "condition" else word.lower())
    return " ".join(translated)
