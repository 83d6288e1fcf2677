"""`write`: games to a file."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from regence.board.errors import ChessError, type_name
from regence.pgn.bughouse.game import BughouseGame
from regence.pgn.game import Game
from regence.support.files.destination import Destination, OutputError
from regence.support.files.kinds import PGN_OR_BPGN
from regence.support.text import encode


class _RefusedOutputError(OutputError, ChessError):
    pass


@contextmanager
def refusing_as_chess_error() -> Iterator[None]:
    """The library's errors are `ChessError`s, but the guard lies below the layer that has them."""
    try:
        yield
    except OutputError as error:
        raise _RefusedOutputError(error.text, error.reason) from None


def write(
    games: Game | BughouseGame | Iterable[Game | BughouseGame],
    target: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    force: bool = False,
) -> int:
    """Write in export format, or bughouse as BPGN, in UTF-8. Return the count.

    A path is replaced only once all is written, and is compressed if it ends as such files do.
    It is left as it was if there are no games. Replacing another kind of file needs `force`.
    """
    count = 0
    with refusing_as_chess_error(), ExitStack() as stack:
        file: IO[Any]
        if isinstance(target, str | os.PathLike):
            destination = Destination(Path(target), PGN_OR_BPGN, force=force)
            file = stack.enter_context(destination.open(has_result=lambda: count))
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
