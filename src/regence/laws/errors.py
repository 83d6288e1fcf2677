"""What the laws raise, besides the board's errors for moves."""

from regence.board.errors import ChessError


class RefusedError(ChessError):
    """The laws do not allow this action now. `text` names the action. Nothing has changed."""

    def __str__(self) -> str:
        return f"cannot {self.text}: {self.reason}"


class InvalidTimeControlError(ChessError):
    """The text or the numbers do not make a time control."""

    heading = "invalid time control"


class InvalidRecordError(ChessError):
    """A stored game, match or tournament cannot be read. `text` is the place of the fault."""

    heading = "unreadable record at"
