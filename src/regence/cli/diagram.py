"""The `regence diagram` command, which draws positions and reads text diagrams."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from regence import ChessError, Setup, Square, parse_square
from regence.board.base_board import STARTING_FEN
from regence.cli.common.file_options import (
    Force,
    OutputPath,
    as_sources,
    format_suffix,
    output_target,
)
from regence.support.messages import Message
from regence.support.text import encode


class Style(StrEnum):
    ASCII = "ascii"
    UNICODE = "unicode"
    SVG = "svg"
    PNG = "png"
    FEN = "fen"


def diagram(
    position: Annotated[
        str | None,
        typer.Argument(
            metavar="[FEN|FILE]",
            show_default=False,
            help="A FEN in quotes, or a text file with boxed diagrams. Use - for standard input.",
        ),
    ] = None,
    fen: Annotated[
        str | None, typer.Option("--fen", metavar="FEN", help="The position, as a FEN.")
    ] = None,
    to: Annotated[
        Style | None,
        typer.Option(
            case_sensitive=False,
            help="The style. By default it follows the output's name, or else is ascii for a FEN"
            " and fen for a text.",
        ),
    ] = None,
    output: OutputPath = None,
    force: Force = False,
    mark: Annotated[
        str | None,
        typer.Option(metavar="SQUARE", help="Show where the piece on this square can move."),
    ] = None,
    flip: Annotated[
        bool, typer.Option("--flip", metavar="", help="Show the board from Black's side.")
    ] = False,
    size: Annotated[
        int, typer.Option(min=64, max=4096, metavar="N", help="The width of a picture, in pixels.")
    ] = 400,
) -> None:
    """Draw a position, or read boxed diagrams back."""
    from regence.support.files import kinds as file_kinds
    from regence.support.files.destination import Destination

    if position is not None and fen is not None:
        raise typer.BadParameter("give the position once")
    given = fen or position or STARTING_FEN
    is_fen = fen is not None or (given.count("/") >= 7 and not Path(given[:200]).exists())
    positions = [Setup(given)] if is_fen else _read_positions(given)
    style = to or _default_style(output, is_fen)
    square = None if mark is None else parse_square(mark.lower())
    if style in (Style.SVG, Style.PNG) and len(positions) > 1:
        raise typer.BadParameter(f"a picture holds one diagram, and this text has {len(positions)}")
    kinds = {Style.SVG: file_kinds.SVG, Style.PNG: file_kinds.PNG, Style.FEN: file_kinds.FEN}
    kind = kinds.get(style, file_kinds.TEXT_DIAGRAM)
    inputs = [] if is_fen else as_sources([given])
    destination = Destination(output_target(output), kind, inputs, force=force)
    if style == Style.PNG and not destination.path and sys.stdout.isatty():
        raise typer.BadParameter("png is not text; name a file with -o")
    destination.write(_render(positions, style, flip, square, size))


def _default_style(output: Path | None, is_fen: bool) -> Style:
    ending = format_suffix(output)[1:]
    if ending in set(Style):
        return Style(ending)
    return Style.ASCII if is_fen else Style.FEN


def _render(
    positions: list[Setup], style: Style, flip: bool, mark: Square | None, size: int
) -> bytes:
    if style == Style.FEN:
        return encode("".join(f"{setup.fen()}\n" for setup in positions))
    from regence import notation

    if style == Style.PNG:
        return notation.draw_png(positions[0], orientation=not flip, mark=mark, size=size)
    texts = (
        notation.draw(setup, style.value, orientation=not flip, mark=mark, size=size)
        for setup in positions
    )
    return encode("\n\n".join(texts) + "\n")


def _read_positions(name: str) -> list[Setup]:
    from regence.notation import read_diagrams
    from regence.notation.books import sources
    from regence.support.files.streams import Input

    if name != "-" and not Path(name[:200]).exists():
        reason = Message(
            "neither_file_nor_fen", "it is neither a file nor a FEN, which has eight ranks"
        )
        raise ChessError(name, reason)
    source = Input(sys.stdin.buffer if name == "-" else name, ".txt")
    text = sources.extract_text(source)
    positions = read_diagrams("\n".join(text.lines))
    if not positions:
        reason = Message(
            "no_boxed_diagram", "it has no boxed diagram: eight rows of squares between bars"
        )
        raise ChessError(source.name, reason)
    return positions
