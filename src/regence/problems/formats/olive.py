"""Reads the YAML collections of Olive and YACPDB. A damaged entry does not spoil the others."""

import re
from collections.abc import Iterator

import yaml

from regence.problems.formats.popeye_options import find_options, flatten_texts
from regence.problems.formats.positions import fairy_piece_error
from regence.problems.problem import Problem
from regence.problems.stipulation import ProblemError
from regence.support.messages import Message

MAX_ENTRY = 1 << 20  # characters
MAX_DEPTH = 10  # levels of nesting

# This loader makes only text, lists and tables, so "1974-04" and "=2" stay as written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEPARATOR = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:#.*)?$", re.MULTILINE)
# To YAML, a bare #2 is a comment.
_BARE_MATE = re.compile(r"^([ \t-]*stipulation:[ \t]+)(#[^\s'\"]+)", re.MULTILINE)


def is_olive(text: str) -> bool:
    return bool(re.search(r"^[ \t-]*(algebraic|stipulation):", text, re.MULTILINE))


def read_olive(text: str, stipulation: str) -> Iterator[Problem]:
    line = 1
    for document in _SEPARATOR.split(text):
        blank_lines = document[: len(document) - len(document.lstrip())].count("\n")
        first_line = line + blank_lines
        try:
            loaded = _load(_BARE_MATE.sub(r"\1'\2'", document))
        except ProblemError as error:
            yield _damaged_entry(first_line, error.cause)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            detail = getattr(error, "problem", None) or " ".join(str(error).split())
            fault = Message("damaged_yaml", "its YAML is damaged: {detail}", detail=detail)
            yield _damaged_entry(line + mark.line if mark else first_line, fault)
        else:
            if isinstance(loaded, list):
                yield from (_read_entry(entry, stipulation, first_line) for entry in loaded)
            elif loaded:
                yield _read_entry(loaded, stipulation, first_line)
        line += document.count("\n")


def _damaged_entry(line: int, fault: Message) -> Problem:
    return Problem("", "", title="an entry", line=line, _fault=fault)


def _load(text: str) -> object:
    if len(text) > MAX_ENTRY:
        reason = Message(
            "yaml_too_long",
            "its YAML is damaged: it has more than {limit:,} characters",
            limit=MAX_ENTRY,
        )
        raise ProblemError(text, reason)
    depth = 0
    # Check the depth first, since the loader would recurse as deep as the text asks.
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            reason = Message(
                "yaml_too_deep",
                "its YAML is damaged: it has an alias, or more than {limit} levels",
                limit=MAX_DEPTH,
            )
            raise ProblemError(text, reason)
    return yaml.load(text, _LOADER)


def _name_and_year(source: object) -> object:
    """The part of a source that goes in the title. YACPDB also gives the issue and number."""
    if not isinstance(source, dict):
        return source
    date = source.get("date")
    return [source.get("name"), date.get("year") if isinstance(date, dict) else date]


def _read_entry(entry: object, stipulation: str, line: int) -> Problem:
    if not isinstance(entry, dict):
        return _damaged_entry(line, Message("entry_not_a_table", "it is not a table of fields"))
    credits = [
        "; ".join(flatten_texts(entry.get("authors"))),
        " ".join(flatten_texts([_name_and_year(entry.get("source")), entry.get("date")])),
    ]
    position = _piece_list(entry.get("algebraic"))
    return Problem(
        position,
        " ".join(flatten_texts(entry.get("stipulation"))) or stipulation,
        twins=_read_twins(entry.get("twins") or entry.get("twin") or {}),
        options=find_options(entry),
        intended=" ".join(flatten_texts(entry.get("intended-solutions"))),
        title=" ".join(", ".join(filter(None, credits)).split())[:300],
        line=line,
        _fault=_position_fault(position, flatten_texts(list(entry.get("legend") or ()))),
    )


def _piece_list(sides: object) -> str:
    """The table under `algebraic` as one text: "white Kg1 Qd1 black Ke8"."""
    if not isinstance(sides, dict):
        return ""
    words = []
    for side, pieces in sides.items():
        if pieces:
            words += [side, *flatten_texts(pieces)]
    return " ".join(words)


def _read_twins(twins: object) -> dict[str, str] | list[str]:
    if isinstance(twins, dict):
        return {label: " ".join(flatten_texts(changes)) for label, changes in twins.items()}
    return flatten_texts(twins)


def _position_fault(position: str, legend: list[str]) -> Message | None:
    if re.search(r"(?i)\bN[a-h][1-8]", position):
        return fairy_piece_error("N", position).cause
    if attribute := re.search(r"(?i)\b(?!white|black|neutral)[a-z]{3,}\b", position):
        return Message(
            "fairy_attribute",
            "pieces that are {attribute} are not supported",
            attribute=attribute[0],
        )
    if legend:
        return Message(
            "fairy_legend",
            "the fairy pieces of its legend are not supported: {legend}",
            legend=", ".join(legend)[:200],
        )
    if not position:
        return Message("olive_position_missing", "it has no position under `algebraic`")
    return None
