"""`regence solve`."""

import math
import os
import re
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from regence import ChessError
from regence.cli.common.file_options import (
    Encoding,
    Force,
    OutputPath,
    Quiet,
    ending_of,
    sources,
    target_of,
)
from regence.cli.common.option_groups import with_groups, wrong_usage
from regence.cli.common.worker_options import Crew

if TYPE_CHECKING:
    from regence.problems import Problem

_IN_A_COLLECTION = 60  # seconds for each, so that one long problem does not hold up the rest
_FORM = r"(0\.)?[1-9][0-9]{0,3}(\.[1-9][0-9]?){0,40}"
_ENDINGS = {".pgn": "pgn", ".json": "json", ".jsonl": "jsonl", ".ndjson": "jsonl"}


class Format(StrEnum):
    TEXT = "text"
    PGN = "pgn"
    JSON = "json"
    JSONL = "jsonl"


class Detail(StrEnum):
    KEYS = "keys"
    VARIATIONS = "variations"
    ALL = "all"


@with_groups
def solve(
    crew: Crew,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[STIPULATION] [POSITION|FILE...]",
            show_default=False,
            help="'#2', h#2.5, s=3 and the like, in quotes. Files are Olive, Popeye, EPD or JSON.",
        ),
    ] = None,
    fen: Annotated[
        str | None,
        typer.Option("--fen", metavar="POSITION", help="FEN, Forsyth, or: white Kc8 Ra1 black Ka8"),
    ] = None,
    twin: Annotated[
        list[str] | None,
        typer.Option(metavar="CHANGE", help="Such as 'move a1 h1', 'rotate 90' or '+bSe4'."),
    ] = None,
    duplex: Annotated[
        bool, typer.Option("--duplex", metavar="", help="Also with the roles exchanged.")
    ] = False,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="As in Popeye: 'NoCastling a1', 'EnPassant e6'."),
    ] = None,
    intended: Annotated[
        str | None,
        typer.Option(metavar="N", help="Solutions, or a form such as 2.1.1.1; more are cooks."),
    ] = None,
    detail: Annotated[
        Detail | None,
        typer.Option(case_sensitive=False, help="Else all; but for a collection, a line each."),
    ] = None,
    refutations: Annotated[
        int, typer.Option(min=1, max=256, metavar="N", help="The most that a try may have.")
    ] = 1,
    to: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Else by the file's name, or text.")
    ] = None,
    output: OutputPath = None,
    force: Force = False,
    notation: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="problem, with S; algebraic; long; descriptive…"),
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option(
            min=0,
            metavar="N",
            help=f"For each; in a collection {_IN_A_COLLECTION}. 0 is no limit.",
        ),
    ] = None,
    memory: Annotated[int, typer.Option(min=64, max=65536, metavar="MB", help="In all.")] = 256,
    encoding: Encoding = None,
    quiet: Quiet = False,
) -> None:
    """Prove a chess problem, or check a collection: every key, cook and dual."""
    from regence.cli.solve.checker import KINDS, Checker, Wishes
    from regence.problems.formats.solution_text import problem_notation
    from regence.problems.problem import positions_of
    from regence.support.files.destination import Destination

    if math.isnan(seconds or 0):
        raise typer.BadParameter("it is a number", param_hint="--seconds")
    if intended is not None and not re.fullmatch(_FORM, intended):
        raise typer.BadParameter("write it as 2, or as 2.1.1.1", param_hint="--intended")
    stipulation, position, files = _sorted(words or [], fen)
    if files and twin:
        raise typer.BadParameter("a twin is for one position, and not a file", param_hint="--twin")
    name = to.value if to else _ENDINGS.get(ending_of(output), "text")
    destination = Destination(target_of(output), KINDS[name], sources(files), force=force)
    problems = [
        (
            name,
            replace(
                it,
                options=[*it.options, *(option or ()), *["duplex"] * duplex],
                intended=it.intended or intended or "",
            ),
        )
        for name, it in _problems(stipulation, position, files, twin or [], encoding)
    ]
    try:
        notation = notation and problem_notation(notation)
        found = [] if files else list(positions_of(problems[0][1]))
        if found and isinstance(found[0], ChessError) and len(found) == 1:
            raise found[0]
    except ChessError as error:
        raise wrong_usage(error) from None
    is_collection = len(problems) > 1
    wishes = Wishes(
        to="list" if is_collection and name == "text" and not detail else name,
        detail=detail.value if detail else "keys" if is_collection and name == "text" else "all",
        notation=notation,
        refutations=refutations,
        seconds=(_IN_A_COLLECTION if is_collection else None)
        if seconds is None
        else seconds or None,
        megabytes=memory,
    )
    with crew.hired() as workers:
        Checker(wishes, workers).run(problems, destination, quiet)


def _sorted(words: list[str], fen: str | None) -> tuple[str, str | None, list[str]]:
    """The stipulation, and a position or files."""
    from regence.problems.stipulation import is_stipulation

    files = [word for word in words if word == "-" or os.path.exists(word)]
    rest = [word for word in words if word not in files]
    stated = next((word for word in rest if is_stipulation(word)), None)
    if (
        stated is None
        and rest
        and (fen is not None or files or "/" not in rest[0])
        and not Path(rest[0]).suffix[1:].isalpha()
    ):
        stated = rest[0]
    if stated is not None:
        rest.remove(stated)
    if rest and (files or fen is not None or Path(rest[0]).suffix[1:].isalpha()):
        raise typer.BadParameter(f"there is no file {rest[0]!r}")
    position = " ".join(rest) if rest else fen
    if (position is None) == (not files):
        raise typer.BadParameter(
            "give a position or files, as in: regence solve '#2' --fen FEN. A shell needs the"
            " quotes around #2"
        )
    return stated or "", position, files


def _problems(
    stipulation: str, position: str | None, files: list[str], twins: list[str], encoding: str | None
) -> "list[tuple[str, Problem]]":
    from regence.cli.common.progress import say
    from regence.problems import Problem, ProblemError, read

    if position is not None:
        return [("", Problem(position, stipulation, twins=twins))]
    found = [
        (name, it)
        for name in files
        for it in read(sources([name])[0], stipulation, encoding=encoding, on_notice=say)
    ]
    if not found:
        raise ProblemError(files[0], "there is no problem in it")
    return found
