"""`regence replay`."""

from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from regence.cli.common.file_options import Encoding, check_standard_output, sources


class Eyes(StrEnum):
    REFEREE = "referee"
    WHITE = "white"
    BLACK = "black"


def replay(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, allow_dash=True, help="PGN or BPGN.")
    ],
    game: Annotated[int, typer.Option(min=1, metavar="N", help="Which game in the file.")] = 1,
    side: Annotated[
        Eyes, typer.Option(case_sensitive=False, help="In Kriegspiel, only its men are shown.")
    ] = Eyes.REFEREE,
    encoding: Encoding = None,
) -> None:
    """Step through a game: both boards of bughouse in the order of time, or any other."""
    from regence.cli.common.progress import say
    from regence.cli.terminal.replay import step_through
    from regence.laws import RefusedError
    from regence.pgn.bughouse.reader import read_either

    check_standard_output([file])
    games = read_either(sources([file])[0], encoding, lambda notice: say(str(notice)))
    passed = sum(1 for _ in islice(games, game - 1))
    found = next(games, None)
    if found is None:
        reason = f"its last game is number {passed}" if passed else "there is no game in it"
        raise RefusedError(f"replay {file}", reason)
    step_through(found, None if side == Eyes.REFEREE else side == Eyes.WHITE)
    for issue in found.errors:
        say(str(issue))
    if found.errors:
        raise typer.Exit(1)
