"""The options for a position, a variant and a notation, and the default collection's path."""

import os
from pathlib import Path
from typing import Annotated

import typer

from regence import ChessError, UnknownVariantError
from regence.laws.game_kinds import KIND_NAMES, kind_named
from regence.support.platform.folders import data_folder


def default_collection_path() -> Path:
    """Return the path of the collection that is used when the user names none."""
    return Path(os.environ.get("REGENCE_COLLECTION") or data_folder() / "collection.sqlite")


def _parse_variant(name: str) -> str:
    try:
        return kind_named(name).name
    except UnknownVariantError as error:
        raise typer.BadParameter(str(error)) from None


def _parse_notation(name: str) -> str:
    from regence.notation.grammars.names import notation_named

    try:
        return notation_named(name)
    except ChessError as error:
        raise typer.BadParameter(str(error)) from None


Notation = Annotated[
    str,
    typer.Option(
        "--notation",
        parser=_parse_notation,
        metavar="NAME",
        help="The notation of the moves, such as descriptive, victorian, spanish, german, iccf or"
        " algebraic-fr.",
    ),
]
Fen = Annotated[
    str | None,
    typer.Option("--fen", metavar="FEN", help="Start from this position. Put it in quotes."),
]
Variant = Annotated[
    str,
    typer.Option(
        "--variant",
        parser=_parse_variant,
        autocompletion=lambda: KIND_NAMES,
        metavar="NAME",
        help=f"One of: {', '.join(KIND_NAMES)}.",
    ),
]
