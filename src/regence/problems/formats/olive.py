"""Reads the YAML collections of Olive and YACPDB. A damaged entry spoils no other."""

import re
from collections.abc import Iterator

import yaml

from regence.problems.formats.popeye_options import options_in, texts_in
from regence.problems.formats.positions import fairy
from regence.problems.problem import Problem

MAX_ENTRY, MAX_DEPTH = 1 << 20, 10  # characters, and levels

# It makes only text, lists and tables, so that "1974-04" and "=2" stay as they were written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEPARATOR = re.compile(r"^(?:---|\.\.\.)[ \t]*(?:#.*)?$", re.MULTILINE)
# To YAML, a bare #2 is a comment.
_BARE_MATE = re.compile(r"^([ \t-]*stipulation:[ \t]+)(#[^\s'\"]+)", re.MULTILINE)


def is_olive(text: str) -> bool:
    return bool(re.search(r"^[ \t-]*(algebraic|stipulation):", text, re.MULTILINE))


def read_olive(text: str, stipulation: str) -> Iterator[Problem]:
    line = 1
    for part in _SEPARATOR.split(text):
        first = line + part[: len(part) - len(part.lstrip())].count("\n")
        try:
            loaded = _load(_BARE_MATE.sub(r"\1'\2'", part))
        except yaml.YAMLError as error:
            mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", None)
            reason = f"its YAML is damaged: {cause or ' '.join(str(error).split())}"
            yield Problem(
                "", "", title="an entry", line=line + mark.line if mark else first, _fault=reason
            )
        else:
            for entry in loaded if isinstance(loaded, list) else [loaded] if loaded else []:
                yield _problem(entry, stipulation, first)
        line += part.count("\n")


def _load(text: str) -> object:
    if len(text) > MAX_ENTRY:
        raise yaml.YAMLError(f"it has more than {MAX_ENTRY:,} characters")
    depth = 0
    # The loader would recurse as deep as it is asked to.
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(
            event, yaml.CollectionEndEvent
        )
        if depth > MAX_DEPTH or isinstance(event, yaml.AliasEvent):
            raise yaml.YAMLError(f"it has an alias, or more than {MAX_DEPTH} levels")
    return yaml.load(text, _LOADER)


def _source(source: object) -> object:
    """YACPDB's table has the issue and the problem's number too."""
    if not isinstance(source, dict):
        return source
    date = source.get("date")
    return [source.get("name"), date.get("year") if isinstance(date, dict) else date]


def _problem(entry: object, stipulation: str, line: int) -> Problem:
    if not isinstance(entry, dict):
        return Problem("", "", title="an entry", line=line, _fault="it is not a table of fields")
    credits = [
        "; ".join(texts_in(entry.get("authors"))),
        " ".join(texts_in([_source(entry.get("source")), entry.get("date")])),
    ]
    title = " ".join(", ".join(filter(None, credits)).split())[:300]
    sides, twins = entry.get("algebraic"), entry.get("twins") or entry.get("twin") or {}
    sides = sides if isinstance(sides, dict) else {}
    men = {side: texts_in(listed) for side, listed in sides.items() if listed}
    position = " ".join(word for side, listed in men.items() for word in (side, *listed))
    twins = (
        {label: " ".join(texts_in(text)) for label, text in twins.items()}
        if isinstance(twins, dict)
        else texts_in(twins)
    )
    fault = ""
    if re.search(r"(?i)\bN[a-h][1-8]", position):
        fault = fairy("N", position).reason
    elif odd := re.search(r"(?i)\b(?!white|black|neutral)[a-z]{3,}\b", position):
        fault = f"men that are {odd[0]} are not supported"
    elif legend := texts_in(list(entry.get("legend") or ())):
        fault = f"the fairy pieces of its legend are not supported: {', '.join(legend)[:200]}"
    elif not position:
        fault = "it has no position under `algebraic`"
    return Problem(
        position,
        " ".join(texts_in(entry.get("stipulation"))) or stipulation,
        twins=twins,
        options=options_in(entry),
        intended=" ".join(texts_in(entry.get("intended-solutions"))),
        title=title,
        line=line,
        _fault=fault,
    )
