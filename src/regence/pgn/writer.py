"""`write`: games to a file."""

import io
import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from regence.board.errors import type_name
from regence.pgn.bughouse import BughouseGame
from regence.pgn.game import Game
from regence.support.atomic import replacing
from regence.support.streams import compressing
from regence.support.text import encode


def write(
    games: Game | BughouseGame | Iterable[Game | BughouseGame],
    target: str | os.PathLike[str] | IO[str] | IO[bytes],
) -> int:
    """Write in export format, or bughouse as BPGN, in UTF-8. Return the count.

    A path is replaced only once all is written, and is compressed if it ends as such files do.
    """
    count = 0
    with ExitStack() as stack:
        file: IO[Any]
        if isinstance(target, str | os.PathLike):
            draft = stack.enter_context(replacing(Path(target)))
            file = stack.enter_context(compressing(draft, Path(target)))
        else:
            file = target
        takes_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
        put: Callable[[Any], object] = file.write
        for game in [games] if isinstance(games, Game | BughouseGame) else games:
            if not isinstance(game, Game | BughouseGame):
                raise TypeError(f"expected a regence.pgn.Game, not {type_name(game)}")
            put(f"{game}\n\n" if takes_text else encode(f"{game}\n\n"))
            count += 1
    return count
