"""`Syzygy`: the Syzygy files in one or more folders."""

import os
from collections.abc import Callable, Iterable
from typing import Self

from regence.board.board import Board
from regence.board.errors import type_name
from regence.support.messages import Message
from regence.tablebase.errors import TablebaseError
from regence.tablebase.syzygy.faults import unreadable_error
from regence.tablebase.syzygy.names import SUFFIXES, is_table_file, piece_count
from regence.tablebase.syzygy.table_set import TableSet


class Syzygy:
    """Syzygy tables of up to seven pieces, from their `.rtbw` (WDL) and `.rtbz` (DTZ) files.

    `path` is a folder, a list of folders, or a string of folders joined with `os.pathsep`. If a
    file is in several, the first is used. A folder that cannot be listed or has no tables raises
    `TablebaseError`.

    Each file is opened when a probe first needs it, and a damaged one raises `DamagedTableError`.
    Many threads may probe at once.
    """

    def __init__(self, path: str | os.PathLike[str] | Iterable[str | os.PathLike[str]]) -> None:
        self._folders = _list_folders(path)
        self._paths: dict[str, str] = {}
        for folder in self._folders:
            self._paths = _find_tables(folder) | self._paths
        endings = {name.partition(".")[0] for name in self._paths}
        self._endings = tuple(sorted(endings, key=lambda ending: (len(ending), ending)))
        self._table_set = TableSet(self._paths)

    @property
    def folders(self) -> tuple[str, ...]:
        """The folders, as absolute paths."""
        return self._folders

    @property
    def endings(self) -> tuple[str, ...]:
        """The endings that have a file, such as "KRvKP", from the fewest pieces to the most."""
        return self._endings

    @property
    def largest(self) -> int:
        """The most pieces that any of the endings has, kings included."""
        return piece_count(self._endings[-1])

    def probe_wdl(self, board: Board) -> int | None:
        """The result for the side to move, if the halfmove clock were zero.

        2 is a win, 0 a draw and -2 a loss. 1 is a win that the fifty-move rule turns into a draw,
        and -1 is such a loss. The answer is None if the position has castling rights or too many
        pieces, is of a variant, or needs a file that is absent.
        """
        return self._table_set.probe_wdl(board)

    def probe_dtz(self, board: Board) -> int | None:
        """The plies to the next capture, pawn move or mate with best play, or None as above.

        It is positive for a win, negative for a loss, 0 for a draw and -1 for a side that is
        mated. It is beyond 100 where `probe_wdl` gives 1 or -1. Some files round it, so the true
        distance may be one ply longer. It needs both kinds of file.
        """
        return self._table_set.probe_dtz(board)

    def verify(self, progress: Callable[[int, int], object] | None = None) -> list[TablebaseError]:
        """Read every file in full, and return an error for each that is damaged or unreadable.

        A file of up to 16 MiB is checked against its checksum. For a larger one, only the structure
        of its blocks is checked, which misses many small changes. `progress` is called after each
        file, with the number of files done and their total.
        """
        errors = []
        for done, name in enumerate(sorted(self._paths), 1):
            if error := self._table_set.verify(name):
                errors.append(error)
            if progress:
                progress(done, len(self._paths))
        return errors

    def close(self) -> None:
        """Release the files, once any search that uses them is over. A later probe reopens them."""
        self._table_set = TableSet(self._paths)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[type[Self], tuple[tuple[str, ...]]]:
        return type(self), (self._folders,)

    def __repr__(self) -> str:
        return f"Syzygy({list(self._folders)!r})"


def _list_folders(path: object) -> tuple[str, ...]:
    if isinstance(path, str):
        path = [folder for folder in path.split(os.pathsep) if folder]
    elif isinstance(path, bytes) or not isinstance(path, Iterable):
        path = [path]
    folders = []
    for folder in path:
        if not isinstance(folder, str | os.PathLike):
            raise TypeError(f"expected the path of a folder, not {type_name(folder)}")
        folders.append(os.fsdecode(folder))
    if not folders or not all(folders):
        raise TablebaseError("", Message("no_syzygy_folder", "name a folder of Syzygy files"))
    return tuple(os.path.abspath(os.path.expanduser(folder)) for folder in folders)


def _find_tables(folder: str) -> dict[str, str]:
    try:
        names = os.listdir(folder)
    except (FileNotFoundError, ValueError):
        raise TablebaseError(folder, Message("no_such_folder", "there is no such folder")) from None
    except NotADirectoryError:
        reason = Message("not_a_folder", "it is not a folder; name the folder that has the files")
        raise TablebaseError(folder, reason) from None
    except OSError as error:
        raise unreadable_error(folder, str(error.strerror)) from None
    paths = {name: os.path.join(folder, name) for name in names if is_table_file(name)}
    # Opening a pipe that has a table's name would wait for ever.
    paths = {name: path for name, path in paths.items() if os.path.isfile(path)}
    if not paths:
        template = "it has no Syzygy files, which have names such as {example}"
        reason = Message("no_syzygy_files", template, example=f"KQvK{SUFFIXES[0]}")
        raise TablebaseError(folder, reason)
    return paths
