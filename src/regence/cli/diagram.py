"""`regence diagram`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from regence import ChessError, Setup, parse_square
from regence.board.placement import STARTING_FEN
from regence.cli.common.file_options import Force, OutputPath, ending_of, sources, target_of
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
            help="A FEN in quotes, or a text with boxed diagrams. - is standard input.",
        ),
    ] = None,
    fen: Annotated[str | None, typer.Option("--fen", metavar="FEN", help="The same.")] = None,
    to: Annotated[
        Style | None,
        typer.Option(
            case_sensitive=False, help="Else by the file's name; or ascii, but fen for a text."
        ),
    ] = None,
    output: OutputPath = None,
    force: Force = False,
    mark: Annotated[
        str | None, typer.Option(metavar="SQUARE", help="Show where the man on it can go.")
    ] = None,
    flip: Annotated[bool, typer.Option("--flip", metavar="", help="From Black's side.")] = False,
    size: Annotated[int, typer.Option(min=64, max=4096, metavar="N", help="In pixels.")] = 400,
) -> None:
    """Draw a position, or read boxed diagrams back."""
    from regence import notation
    from regence.support.files import kinds as file_kinds
    from regence.support.files.destination import Destination

    if position is not None and fen is not None:
        raise typer.BadParameter("give the position once")
    given = fen or position or STARTING_FEN
    is_fen = fen is not None or (given.count("/") >= 7 and not Path(given[:200]).exists())
    positions = [Setup(given)] if is_fen else _read(given)
    ending = ending_of(output)[1:]
    style = to or (Style(ending) if ending in set(Style) else Style.ASCII if is_fen else Style.FEN)
    square = None if mark is None else parse_square(mark.lower())
    if style in (Style.SVG, Style.PNG) and len(positions) > 1:
        raise typer.BadParameter(f"a picture holds one diagram, and this text has {len(positions)}")
    kinds = {Style.SVG: file_kinds.SVG, Style.PNG: file_kinds.PNG, Style.FEN: file_kinds.FEN}
    kind, inputs = kinds.get(style, file_kinds.TEXT_DIAGRAM), [] if is_fen else sources([given])
    destination = Destination(target_of(output), kind, inputs, force=force)
    if style == Style.PNG and not destination.path and sys.stdout.isatty():
        raise typer.BadParameter("png is not text; name a file with -o")
    if style == Style.PNG:
        drawn = notation.draw_png(positions[0], orientation=not flip, mark=square, size=size)
    elif style == Style.FEN:
        drawn = encode("".join(f"{men.fen()}\n" for men in positions))
    else:
        texts = (
            notation.draw(men, style.value, orientation=not flip, mark=square, size=size)
            for men in positions
        )
        drawn = encode("\n\n".join(texts) + "\n")
    destination.write(drawn)


def _read(name: str) -> list[Setup]:
    from regence.notation import read_diagrams
    from regence.notation.books import sources
    from regence.support.files.streams import Input

    if name != "-" and not Path(name[:200]).exists():
        raise ChessError(name, "it is neither a file nor a FEN, which has eight ranks")
    source = Input(sys.stdin.buffer if name == "-" else name, ".txt")
    text = sources.text_of(source)
    if not (found := read_diagrams("\n".join(text.lines))):
        raise ChessError(source.name, "it has no boxed diagram: eight rows of squares between bars")
    return found
