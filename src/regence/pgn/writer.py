"""`write`, which writes games to a file."""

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
    """A refused output, which can be caught as either of its bases."""


@contextmanager
def output_errors_as_chess_errors() -> Iterator[None]:
    """Raise a refused output as a `ChessError`, which the support layer cannot do itself."""
    try:
        yield
    except OutputError as error:
        raise _RefusedOutputError(error.text, error.cause) from None


def write(
    games: Game | BughouseGame | Iterable[Game | BughouseGame],
    target: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    force: bool = False,
) -> int:
    """Write one game or many to a path or an open file, and return how many were written.

    Games are written in export format and bughouse matches as BPGN, both in UTF-8. A path is
    replaced only once everything is written, and is left as it was if there are no games. It is
    compressed if it ends in .gz, .bz2, .xz or .zst. Replacing another kind of file needs `force`.
    """
    count = 0
    with output_errors_as_chess_errors(), ExitStack() as stack:
        file: IO[Any]
        if isinstance(target, str | os.PathLike):
            destination = Destination(Path(target), PGN_OR_BPGN, force=force)
            file = stack.enter_context(destination.open(has_result=lambda: count))
        else:
            file = target
        takes_text = isinstance(file, io.TextIOBase) or hasattr(file, "encoding")
        write_to_file: Callable[[Any], object] = file.write
        if isinstance(games, Game | BughouseGame):
            games = [games]
        for game in games:
            if not isinstance(game, Game | BughouseGame):
                raise TypeError(f"expected a regence.pgn.Game, not {type_name(game)}")
            text = f"{game}\n\n"
            write_to_file(text if takes_text else encode(text))
            count += 1
    return count
