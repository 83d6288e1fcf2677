"""The time that games are played in. It passes only while moves can be made."""

import time

RECONNECTION = 3  # seconds for which the clocks stand after an outage
NEAR = 4 * 3600  # with no game due within this, a second more or less of an outage is no matter


class ServerClock:
    """Seconds of service. Since it stands still while the server is down, nobody pays for that."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._since = seconds, time.monotonic()

    def now(self) -> float:
        return round(self._seconds + max(0, time.monotonic() - self._since), 3)

    def set(self, seconds: float, since: float) -> None:
        """It shows `seconds` at `since`, by `time.monotonic`, and stands until then."""
        self._seconds, self._since = seconds, since

    def hold(self, seconds: float) -> None:
        self._seconds, self._since = self.now(), max(self._since, time.monotonic() + seconds)

    def seconds_until(self, moment: float) -> float:
        """How long it will take in real time until the clock shows `moment`."""
        return moment - self.now() + self.held_for()

    def held_for(self) -> float:
        return max(0, self._since - time.monotonic())
