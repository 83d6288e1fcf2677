"""`regence replay`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from regence.cli.common.file_options import Encoding, as_sources, check_standard_output


class Viewer(StrEnum):
    REFEREE = "referee"
    WHITE = "white"
    BLACK = "black"


def replay(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, allow_dash=True, help="PGN or BPGN.")
    ],
    game: Annotated[int, typer.Option(min=1, metavar="N", help="Which game in the file.")] = 1,
    side: Annotated[
        Viewer,
        typer.Option(case_sensitive=False, help="In Kriegspiel, show only this side's pieces."),
    ] = Viewer.REFEREE,
    encoding: Encoding = None,
) -> None:
    """Step through a game. In bughouse, both boards are shown in the order of time."""
    from regence.cli.common.progress import print_stderr
    from regence.cli.terminal.from_pgn import take_game
    from regence.cli.terminal.replay import step_through
    from regence.pgn.bughouse.reader import read_pgn_or_bpgn

    check_standard_output([file])
    games = read_pgn_or_bpgn(
        as_sources([file])[0], encoding, lambda notice: print_stderr(str(notice))
    )
    found = take_game(games, game, f"replay {file}")
    step_through(found, None if side == Viewer.REFEREE else side == Viewer.WHITE)
    for issue in found.errors:
        print_stderr(str(issue))
    if found.errors:
        raise typer.Exit(1)
