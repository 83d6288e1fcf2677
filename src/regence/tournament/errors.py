"""The error that refuses a change or a file, and a collector for the faulty lines of a file."""

from collections.abc import Iterator
from contextlib import contextmanager

from regence.board.errors import ChessError
from regence.support.messages import Message, Series
from regence.tournament.messages import Quoted

_MAX_FAULTS = 10


class TournamentError(ChessError):
    def __init__(self, reason: Message) -> None:
        super().__init__("", reason)
        self.args = (reason,)

    def __str__(self) -> str:
        return self.reason


def on_line(line: int, reason: Message) -> Message:
    return Message("on_line", "line {line}: {reason}", line=line, reason=reason)


class _Lines(Series):
    def __str__(self) -> str:
        return "\n".join(map(str, self))


class LineFaults:
    """Collects the faults of a file, so that the user can fix several at once."""

    def __init__(self) -> None:
        self._faults: list[tuple[int, Message]] = []

    @contextmanager
    def catch(self, line: int) -> Iterator[None]:
        """An error in the block becomes a fault of this line."""
        try:
            yield
        except TournamentError as error:
            self.add(line, error.cause)
        except ChessError as error:
            template = "{text} cannot be read: {reason}"
            self.add(
                line, Message("unreadable", template, text=Quoted(error.text), reason=error.cause)
            )

    def add(self, line: int, reason: Message) -> None:
        self._faults.append((line, reason))
        if len(self._faults) >= _MAX_FAULTS:
            self.raise_if_any()

    def raise_if_any(self) -> None:
        if self._faults:
            in_order = sorted(self._faults, key=lambda fault: fault[0])
            faults = _Lines(on_line(line, reason) for line, reason in in_order)
            raise TournamentError(Message("faulty_lines", "{faults}", faults=faults)) from None
