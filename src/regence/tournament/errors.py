"""What an organiser is told when a change or a file is refused."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from regence.board.errors import ChessError, joined

_MOST_FAULTS = 10


class TournamentError(ChessError):
    def __init__(self, reason: str) -> None:
        super().__init__("", reason)
        self.args = (reason,)

    def __str__(self) -> str:
        return self.reason


class Faults:
    """Gathers the faults of a file, so that several can be mended at once."""

    def __init__(self) -> None:
        self._found: list[tuple[int, str]] = []

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        try:
            yield
        except ChessError as error:
            self._found.append((line, f"line {line}: {error}"))
            if len(self._found) >= _MOST_FAULTS:
                self.check()

    def check(self) -> None:
        if self._found:
            raise TournamentError("\n".join(text for _, text in sorted(self._found))) from None


def listed(things: Iterable[object], most: int = 8) -> str:
    """As in "a, b and c", with those beyond `most` only counted."""
    words = list(map(str, things))
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return joined(words, "and", "; " if "," in "".join(words) else ", ")
