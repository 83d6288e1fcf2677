"""Reads files of problems: Olive's YAML, Popeye's input, EPD, JSON, or a position on each line."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.problems.formats import popeye
from regence.problems.formats.popeye_options import options_in
from regence.problems.problem import Problem
from regence.problems.stipulation import ProblemError, is_stipulation
from regence.support.files.streams import Input, Source
from regence.support.text import check_encoding, decode

MAX_BYTES = 256 << 20

_REMARK = re.compile(r"(#|%|//)(?!\s?[0-9]).*|")
_BETWEEN = re.compile(r"[\s,]+")
_FIELDS = re.compile(r"(\S+\s+[wb]\s+\S+\s+\S+(?:\s+[0-9]+){0,2})\s+(\S.*)")


def read(
    source: Source,
    stipulation: str = "",
    *,
    encoding: str | None = None,
    on_notice: Callable[[str], object] | None = None,
) -> Iterator[Problem]:
    """From a path, bytes or a file, also compressed. `stipulation` is for those that have none.

    `on_notice` is told which encoding was taken, if none is named and the text is not Unicode.
    """
    from regence.problems.formats.olive import is_olive, read_olive

    check_encoding(encoding or "utf-8")
    for text in _texts(Input(source, "", encoding), on_notice):
        if is_olive(text):
            yield from read_olive(text, stipulation)
            continue
        if language := popeye.language_of(text):
            yield from popeye.read_popeye(text, language, stipulation)
            continue
        if re.match(r'\s*\[[A-Z]\w* "', text):
            raise ProblemError("PGN", "it holds games; `regence mine` finds the mates in them")
        for number, line in _in_json(text) or enumerate(text.split("\n"), 1):
            if not _REMARK.fullmatch(line := line.strip()):
                try:
                    yield _problem(line, stipulation, number)
                except ChessError as error:
                    yield Problem(line, "", line=number, _fault=error.reason)


def _texts(source: Input, on_notice: Callable[[str], object] | None) -> Iterator[str]:
    def refuse(name: str, reason: str, _: bool) -> None:
        raise ProblemError(name, reason)

    for stream in source.streams(refuse):
        raw = bytearray()
        for piece in stream:
            raw += piece
            if len(raw) > MAX_BYTES:
                raise ProblemError(stream.name, f"a collection may have {MAX_BYTES >> 20} MB")
        if stream.damage:
            raise ProblemError(stream.name, stream.damage)
        for guess in stream.decoder.guesses:
            if on_notice:
                on_notice(f"{stream.name}: {guess}")
        yield (
            re.sub(r"\r\n?", "\n", decode(bytes(raw)))
            .replace("\ufeff", "")
            .replace("\xa0", " ")
            .rstrip("\x1a\0")
        )


def _in_json(text: str) -> list[tuple[int, str]]:
    """If the whole text is a list of objects, or one object: each on one line, with its own."""
    at = len(text) - len(text.lstrip("[ \t\n"))
    found, line, counted = [], 1, 0
    with suppress(ValueError, RecursionError):
        while text.startswith("{", at):
            line, counted = line + text.count("\n", counted, at), at
            fields, end = json.JSONDecoder().raw_decode(text, at)
            found.append((line, json.dumps(fields, ensure_ascii=False)))
            at = gap.end() if (gap := _BETWEEN.match(text, end)) else end
    return found if text[at:].strip() in ("", "]") else []


def _problem(line: str, stipulation: str, number: int) -> Problem:
    if line.startswith("{"):
        return _from_json(line, stipulation, number)
    words = line.split()
    if len(words) > 1 and is_stipulation(words[0]):
        return Problem(" ".join(words[1:]), words[0], line=number)
    fields = _FIELDS.fullmatch(line)
    if fields and re.match("[a-z]\\w* ", fields[2]) and not is_stipulation(fields[2]):
        return _from_epd(fields[1], fields[2], stipulation, number)
    for at in range(len(words) - 1, 0, -1):
        if is_stipulation(words[at]):
            position = " ".join(words[:at]).rstrip(";,")
            return Problem(position, words[at], options=words[at + 1 :], line=number)
    return Problem(line.rstrip(";"), stipulation, line=number)


def _from_epd(fen: str, operations: str, stipulation: str, number: int) -> Problem:
    """The length is `dm 3`, or `bm #3`. Any other stipulation is `stip "h#2"`."""
    said = Board.from_epd(f"{fen.replace('S', 'N').replace('s', 'n')} {operations}")[1]
    distance = said.get("bm") if isinstance(said.get("bm"), str) else None
    own = str(said.get("stip") or distance or (f"#{said['dm']}" if said.get("dm") else ""))
    if own.startswith("#-"):
        raise ProblemError(own, f"{own} says that the side to move is mated, so there is no key")
    return _stated(fen, own or stipulation, str(said.get("id") or ""), said, number)


def _from_json(line: str, stipulation: str, number: int) -> Problem:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise ProblemError(
            line, f"its JSON is damaged: {getattr(error, 'msg', 'too deep')}"
        ) from None
    fen, own, title, source = (
        fields.get(name) or "" for name in ("fen", "stipulation", "title", "source")
    )
    if not fen or not all(isinstance(text, str) for text in (fen, own, title, source)):
        raise ProblemError(line, "it needs a fen and a stipulation, as text")
    return _stated(fen, own or stipulation, title or source, fields, number)


def _stated(
    fen: str, stipulation: str, title: str, fields: Mapping[str, object], number: int
) -> Problem:
    if twins := fields.get("twins") or fields.get("twin"):
        raise ProblemError(str(twins), "only Olive's format can state a twin")
    intended = str(fields.get("intended") or "")
    return Problem(
        fen, stipulation, options=options_in(fields), intended=intended, title=title, line=number
    )
