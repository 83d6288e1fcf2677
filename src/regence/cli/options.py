"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

import typer

from regence import UnknownVariantError
from regence.laws.catalogue import NAMES, kind_named


def data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share").expanduser() / "regence"


def _variant(name: str) -> str:
    try:
        return kind_named(name).name
    except UnknownVariantError as error:
        raise typer.BadParameter(str(error)) from None


Fen = Annotated[
    str | None, typer.Option("--fen", metavar="FEN", help="Start from this position, in quotes.")
]
Variant = Annotated[
    str,
    typer.Option("--variant", parser=_variant, metavar="NAME", help=f"{', '.join(NAMES)}."),
]
