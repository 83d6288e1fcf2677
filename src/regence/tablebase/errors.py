"""The errors of tablebases."""

from regence.board.errors import ChessError
from regence.support.messages import Message


class TablebaseError(ChessError):
    """A table cannot be named, read or built. `text` is its name, its file or its folder."""

    heading = "tablebase"


class DamagedTableError(TablebaseError):
    """A table's file is cut off, has been changed, or is not a table. `text` is its path."""

    heading = "damaged table"


class MissingTableError(TablebaseError):
    """One of our tables has not been built, or was damaged. `text` is the name of its ending."""

    heading = "no table for"


def missing_table_error(name: str) -> MissingTableError:
    reason = Message("table_missing", "build it with: regence tablebase build {name}", name=name)
    return MissingTableError(name, reason)
