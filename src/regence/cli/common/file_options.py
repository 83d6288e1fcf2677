"""The options that say how files of games are read and written."""

import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Annotated, TypeAlias

import typer

from regence.cli.common.option_groups import wrong_usage

if TYPE_CHECKING:
    from regence.collection.output import Target
    from regence.study import Output, Reading
    from regence.support.files.streams import Source

_READING, _WRITING = "Reading", "Writing"
_ENCODING = "Such as cp1251 or gbk, if the guess is wrong."

Files: TypeAlias = Annotated[
    list[Path],
    typer.Argument(
        exists=True,
        dir_okay=False,
        allow_dash=True,
        metavar="FILE...",
        help=(
            "PGN, also compressed or zipped; or a book in text, HTML, EPUB or PDF. - is standard"
            " input."
        ),
    ),
]
OutputPath: TypeAlias = Annotated[
    Path | None,
    typer.Option("--output", "-o", dir_okay=False, metavar="PATH", help="Else standard output."),
]
_FORCE = "Write over a file that is protected, or of another kind."
Force: TypeAlias = Annotated[bool, typer.Option("--force", metavar="", help=_FORCE)]
Quiet: TypeAlias = Annotated[
    bool, typer.Option("--quiet", "-q", metavar="", help="Report errors only.")
]


def _checked_encoding(name: str | None) -> str | None:
    from regence.support.text import check_encoding

    try:
        check_encoding(name or "utf-8")
    except ValueError as error:
        raise wrong_usage(error) from None
    return name


Encoding: TypeAlias = Annotated[
    str | None, typer.Option(metavar="NAME", help=_ENCODING, callback=_checked_encoding)
]


def _switch(name: str, meaning: str, panel: str) -> object:
    return typer.Option(name, metavar="", help=meaning, rich_help_panel=panel)


def _value(metavar: str, meaning: str, panel: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=meaning, rich_help_panel=panel)


def sources(files: Iterable[str | Path]) -> "list[Source]":
    return [sys.stdin.buffer if str(file) == "-" else file for file in files]


def target_of(output: Path | None) -> Path | IO[bytes]:
    return sys.stdout.buffer if output is None or str(output) == "-" else output


def ending_of(output: Path | None) -> str:
    """That which names the format: .pgn for games.PGN.gz."""
    from regence.support.files.streams import without_compression

    return without_compression(output).suffix.lower() if output else ""


def check_standard_output(inputs: Iterable[str | Path] = ()) -> None:
    """For a command that only prints."""
    from regence.support.files.destination import check_open_file

    if sys.stdout:
        check_open_file(sys.stdout, sources(inputs))


@dataclass
class HowToRead:
    strict: Annotated[
        bool, _switch("--strict", "Refuse all that PGN forbids; repair no misprint.", _READING)
    ] = False
    keep_damaged: Annotated[
        bool, _switch("--keep-damaged", "Keep a game as far as its bad move.", _READING)
    ] = False
    language: Annotated[
        str | None, _value("NAME", "Of the piece letters, if the guess is wrong.", _READING)
    ] = None
    encoding: Annotated[str | None, _value("NAME", _ENCODING, _READING)] = None
    sample: Annotated[float, _value("SHARE", "Take this share, at random.", _READING)] = 1.0
    seed: Annotated[int, _value("N", "For another random choice.", _READING)] = 0

    def reading(self, notation: str = "auto", diagrams: Iterable[str] = ()) -> "Reading":
        from regence.study import Reading

        fens = {}
        for diagram in diagrams:
            line, _, fen = diagram.partition("=")
            if not (line.strip().isdecimal() and len(line) < 10 and fen.strip()):
                raise typer.BadParameter("write it as LINE=FEN, in quotes", param_hint="--diagram")
            fens[int(line)] = fen.strip()
        try:
            return Reading(**asdict(self), notation=notation, fens=fens)
        except ValueError as error:
            raise wrong_usage(error) from None


@dataclass
class HowToWrite:
    output: Annotated[
        Path | None, _value("PATH", "Else standard output.", _WRITING, "--output", "-o")
    ] = None
    force: Annotated[bool, _switch("--force", _FORCE, _WRITING)] = False
    to: Annotated[
        str | None,
        _value(
            "FORMAT",
            "pgn, jsonl, json, csv, parquet, npz, or a notation such as descriptive; else by the"
            " file's name.",
            _WRITING,
        ),
    ] = None
    layout: Annotated[
        str, _value("NAME", "For a notation: line, columns or fractions.", _WRITING)
    ] = "line"
    limit: Annotated[int | None, _value("N", "Stop after so many games.", _WRITING)] = None
    split: Annotated[int | None, _value("N", "So many games in each file.", _WRITING)] = None
    shares: Annotated[
        str | None, _value("80,10,10", "Deal the games among files at random.", _WRITING)
    ] = None
    no_comments: Annotated[
        bool, _switch("--no-comments", "PGN without comments and glyphs.", _WRITING)
    ] = False
    no_variations: Annotated[
        bool, _switch("--no-variations", "PGN with the main line only.", _WRITING)
    ] = False

    def settled(self, *, seed: int = 0, openings: bool | None = None) -> "tuple[Target, Output]":
        from regence.collection.formats import BINARY
        from regence.study import Output

        target = target_of(self.output)
        try:
            shares = [float(share) for share in self.shares.split(",")] if self.shares else []
        except ValueError:
            raise typer.BadParameter("write them as 80,10,10", param_hint="--shares") from None
        try:
            output = Output(
                to=self.to and self.to.lower(),
                layout=self.layout.lower(),
                comments=not self.no_comments,
                variations=not self.no_variations,
                openings=openings,
                limit=self.limit,
                split=self.split,
                shares=shares,
                seed=seed,
                force=self.force,
            )._for(target)
        except ValueError as error:
            raise wrong_usage(error) from None
        if output.to in BINARY and not isinstance(target, Path) and sys.stdout.isatty():
            raise typer.BadParameter(f"{output.to} is not text; name a file with -o")
        return target, output
