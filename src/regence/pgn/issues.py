"""The errors and warnings that the readers report."""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from regence.board.errors import ChessError, quote
from regence.support.encoding.decoder import Guess
from regence.support.messages import Message
from regence.support.text import make_printable

Severity: TypeAlias = Literal["error", "warning"]


class Issue(ChessError):
    """An error or a warning about the contents of a file.

    `token` is the text concerned, `reason` says what is wrong with it, and `severity` is "error"
    or "warning". A program tells causes apart by `code` and `params`. `file`, `line` and `game`
    give the place. Games count from 1; `game` is None outside a game, and `line` is None for the
    file as a whole. A reason that is plain text gets the code "unclassified".
    """

    def __init__(
        self,
        token: str,
        reason: Message | str,
        severity: Severity,
        file: str,
        line: int | None = None,
        game: int | None = None,
    ) -> None:
        if isinstance(reason, str):  # Stored pickles of games may hold only the text.
            reason = Message("unclassified", "{text}", text=reason)
        super().__init__(token, reason)
        self.args = (token, reason, severity, file)
        self.token = token
        self.severity = severity
        self.file = file
        self.line = line
        self.game = game

    def __setstate__(self, state: dict[str, Any] | None) -> None:
        # The constructor has already derived `reason` from the cause.
        vars(self).update(
            {name: value for name, value in (state or {}).items() if name != "reason"}
        )

    @property
    def message(self) -> str:
        """The token and the reason, without the place."""
        return f"{quote(self.token)}: {self.reason}" if self.token else self.reason

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        game = "" if self.game is None else f"game {self.game}: "
        return make_printable(f"{place}: {self.severity}: {game}{self.message}")


class EncodingNotice(Issue):
    """A warning that says which encoding was assumed for a file that is not Unicode."""

    guess: Guess

    @classmethod
    def from_guess(cls, guess: Guess, file: str) -> "EncodingNotice":
        notice = cls("", guess.message, "warning", file)
        notice.guess = guess
        return notice


OnNotice: TypeAlias = Callable[[EncodingNotice], object]


class PgnWarning(UserWarning):
    """A Python warning of an error that belongs to no game, such as a file that is cut off."""
