"""Gives a player back the time that their moves spend on the network, within bounds."""

from regence.laws import TimeControl

_SAVED_MOVES = 4  # whose allowance can be kept for one bad moment


class LagQuota:
    """A client that lies about its lag gains half a second a move at most."""

    def __init__(self, control: TimeControl) -> None:
        first = control.periods[0] if control.periods else None
        seconds = first.seconds + 40 * (first.increment + first.delay) if first else 0
        self._gain = min(0.5, 0.1 + seconds / 600)
        self.left = 2 * self._gain

    def allowance(self, elapsed: float, thought: float | None) -> float:
        """`elapsed` is the turn as the server saw it, and `thought` as the client did."""
        return 0 if thought is None else min(self.left, max(0, elapsed - thought))

    def spend(self, lag: float) -> None:
        self.left = min(self.left - lag + self._gain, _SAVED_MOVES * self._gain)
