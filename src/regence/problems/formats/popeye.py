"""Reads Popeye's input files, in English, German or French.

A damaged problem does not spoil the others.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from regence.board.errors import ChessError
from regence.problems.formats.popeye_keywords import ENGLISH, LANGUAGES, Language, look_up
from regence.problems.formats.positions import NEUTRAL_PIECES, condition_error, fairy_piece_error
from regence.problems.problem import TWIN_LABELS, Problem
from regence.problems.stipulation import ProblemError
from regence.support.messages import Message, Series

_WORD = re.compile(r"[^\s,;]+(?:,[05]\b)?")
_PIECE_ON_SQUARES = re.compile(r"([a-z0-9]{1,2}?)((?:[a-h][1-8])+)")
_REST_OF_A_FEN = r"[wb] \S+ \S+( \d+ \d+)?"  # Popeye ignores these fields
_CREDITS = ("author", "origin", "title", "award")
_TO_THE_LINE_END = (*_CREDITS, "remark", "protocol", "latex")
_TWINS = ("twin", "zeroposition")
_FIRST_LINES = 40  # how far to look for Popeye's keywords


class _Command(NamedTuple):
    name: str  # in English; empty for words that follow no command
    words: list[str]


@dataclass
class _Entry:
    language: Language
    line: int
    commands: list[_Command] = field(default_factory=list)


def detect_language(text: str) -> Language | None:
    """The language of a Popeye file, or None if the text is not one.

    Programs that call Popeye leave out BeginProblem, so other keywords count too.
    """
    lines = islice(re.finditer(r"(?m)^[^\S\n]*+(\S.{0,200})", text), _FIRST_LINES)
    rows = [line[1].split() for line in lines]
    for language in LANGUAGES:
        if any(look_up(row[0], language.commands) == "beginproblem" for row in rows):
            return language
    for language in LANGUAGES:
        used = {look_up(word, language.commands) for row in rows for word in row}
        starts_well = rows and look_up(rows[0][0], language.commands)
        if starts_well and "stipulation" in used and used & {"pieces", "forsyth"}:
            return language
    return None


def read_popeye(text: str, language: Language, stipulation: str) -> Iterator[Problem]:
    for entry in _split_entries(text, language):
        if all(command.name in ("", *_TO_THE_LINE_END) for command in entry.commands):
            continue
        credits = [
            " ".join(command.words) for command in entry.commands if command.name in _CREDITS
        ]
        title = ", ".join(filter(None, credits))[:300]
        try:
            yield _read_entry(entry, stipulation, title)
        except ChessError as error:
            yield Problem("", "", title=title or "a problem", line=entry.line, _fault=error.cause)


def _split_entries(text: str, language: Language) -> Iterator[_Entry]:
    """Split the text into problems. Like Popeye, skip from EndProblem to any BeginProblem."""
    entry: _Entry | None = _Entry(language, 1)
    for number, line in enumerate(text.split("\n"), 1):
        for index, found in enumerate(_WORD.finditer(line)):
            word = found[0]
            openers = [
                known for known in LANGUAGES if look_up(word, known.commands) == "beginproblem"
            ]
            if openers and not index:
                if entry:
                    yield entry
                entry = _Entry(openers[0], number)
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
    if entry:
        yield entry


def _command_named(word: str, entry: _Entry) -> str | None:
    """The command that a word begins, if any. Within a twin, its changes take precedence."""
    in_twin = entry.commands and entry.commands[-1].name in _TWINS
    if in_twin and look_up(word, entry.language.changes):
        return None
    return look_up(word, entry.language.commands)


def _read_entry(entry: _Entry, stipulation: str, title: str) -> Problem:
    language = entry.language
    diagram: list[str] = []
    pieces: list[str] = []
    options: list[str] = []
    twins: list[str] = []
    has_zero_position = False
    for name, words in entry.commands:
        if name == "stipulation":
            stipulation = " ".join(words)
        elif name == "forsyth":
            diagram = _read_forsyth("".join(words[:1]), language)
            if len(words) > 1 and not re.fullmatch(_REST_OF_A_FEN, " ".join(words[1:])):
                raise _unknown_command_error(words[1], title)
        elif name == "pieces":
            if not words or not look_up(words[0], language.colors):
                raise ProblemError(
                    title,
                    Message("popeye_color_missing", "the list of pieces must begin with a colour"),
                )
            pieces += [_english_piece_or_color(word, language) for word in words]
        elif name == "option":
            options += [
                look_up(word, language.options) or _lower_if_squares(word) for word in words
            ]
        elif name in _TWINS:
            if name == "zeroposition" and not twins:
                has_zero_position = True
            twins.append(_english_twin(words, language))
        elif name == "condition" and words:
            raise condition_error(" ".join(words), title)
        elif name == "sstipulation":
            raise ProblemError(
                title,
                Message("structured_stipulation", "a structured stipulation is not supported"),
            )
        elif not name:
            raise _unknown_command_error(words[0], title)
    if not diagram and not pieces:
        raise ProblemError(
            title, Message("popeye_position_missing", "it has no position; give Pieces or Forsyth")
        )
    return Problem(
        " ".join(diagram + pieces),
        stipulation,
        twins=dict(zip(TWIN_LABELS, twins, strict=False)) if has_zero_position else twins,
        options=[" ".join(options)] if options else [],
        title=title,
        line=entry.line,
    )


def _unknown_command_error(word: str, title: str) -> ProblemError:
    reason = Message(
        "unknown_popeye_command", "{word!r} is not one of Popeye's commands", word=word[:80]
    )
    return ProblemError(title, reason)


def _lower_if_squares(word: str) -> str:
    return word.lower() if re.fullmatch("(?i)([a-h][1-8])+", word) else word


def _english_letter(letters: str, language: Language) -> str:
    if letters.lower() not in language.letters:
        if language is ENGLISH or letters.lower() == "n":
            raise fairy_piece_error(letters.upper(), letters)
        known = Series(letter.upper() for letter in language.letters)
        reason = Message(
            "unknown_piece",
            "the piece {letters} is not supported; the pieces are {known}",
            letters=letters.upper(),
            known=known,
        )
        raise ProblemError(letters, reason)
    return language.letters[letters.lower()]


def _english_piece_or_color(word: str, language: Language) -> str:
    if color := look_up(word, language.colors):
        return color
    if not (found := _PIECE_ON_SQUARES.fullmatch(word.lower())):
        reason = Message(
            "bad_popeye_piece",
            "{word!r} is neither a command nor an orthodox piece on a square, such as Kg1",
            word=word[:80],
        )
        raise ProblemError(word, reason)
    return _english_letter(found[1], language) + found[2]


def _read_forsyth(text: str, language: Language) -> list[str]:
    """Turn Forsyth notation into a list of pieces. The slashes may be left out."""
    pieces, squares_read = [], 0
    for part in re.findall(r"\...|.", text[:200]):
        if part in "12345678":
            squares_read += int(part)
        elif part == "=":
            raise ProblemError(text, NEUTRAL_PIECES)
        elif part != "/":
            square = f"{'abcdefgh'[squares_read % 8]}{8 - squares_read // 8}"
            pieces += [
                "white" if part.isupper() else "black",
                _english_letter(part.lstrip("."), language) + square,
            ]
            squares_read += 1
        elif squares_read % 8:
            raise ProblemError(
                text,
                Message("forsyth_bad_rank", "a rank of its Forsyth does not have eight squares"),
            )
    if squares_read != 64:
        raise ProblemError(
            text, Message("forsyth_bad_size", "its Forsyth does not have 64 squares")
        )
    return pieces


def _english_twin(words: list[str], language: Language) -> str:
    """A twin in English, as `apply_twin` reads it."""
    translated, change = [], ""
    for word in words:
        if english := look_up(word, language.changes):
            change = english
            translated.append(english)
        elif change == "add":
            translated.append(_english_piece_or_color(word, language))
        elif change == "substitute":
            translated.append(_english_letter(word, language))
        else:
            translated.append(word if change == "condition" else word.lower())
    return " ".join(translated)
