"""The option `--syzygy`."""

import os
from typing import Annotated

import typer

from regence import ChessError


def _use_syzygy(path: str | None) -> str | None:
    """Check the folders, and name them to this process and to all that it starts."""
    if path:
        from regence.tablebase.syzygy.tables import Syzygy

        try:
            os.environ["REGENCE_SYZYGY"] = os.pathsep.join(Syzygy(path).folders)
        except ChessError as error:
            raise typer.BadParameter(str(error)) from None
    else:
        os.environ.pop("REGENCE_SYZYGY", None)
    return path


SyzygyPath = Annotated[
    str | None,
    typer.Option(
        "--syzygy",
        envvar="REGENCE_SYZYGY",
        callback=_use_syzygy,
        metavar="PATH",
        help="Also use the Syzygy endgame tables in this folder.",
    ),
]
