"""How a game is conducted: endings, clocks, claims and penalties. See docs/library/laws.md."""

# The top package comes first, since threads that import its parts at once can find it half made.
import regence  # noqa: F401
from regence.laws.arbiter import Arbiter
from regence.laws.bughouse import Bughouse
from regence.laws.control import Period, TimeControl
from regence.laws.errors import InvalidRecordError, InvalidTimeControlError, RefusedError
from regence.laws.events import Announcement, Ending, Event, Penalty
from regence.laws.game import Game
from regence.laws.helpmate.can_mate import can_mate, find_helpmate
from regence.laws.match import Encounter, Match, starting_board
from regence.laws.rules import Rules
from regence.laws.seats.session import Seat, Session
from regence.laws.seats.visibility import Visibility
from regence.laws.status import Status
from regence.laws.view import OwnSide, View

__all__ = [
    "Announcement",
    "Arbiter",
    "Bughouse",
    "Encounter",
    "Ending",
    "Event",
    "Game",
    "InvalidRecordError",
    "InvalidTimeControlError",
    "Match",
    "OwnSide",
    "Penalty",
    "Period",
    "RefusedError",
    "Rules",
    "Seat",
    "Session",
    "Status",
    "TimeControl",
    "View",
    "Visibility",
    "can_mate",
    "find_helpmate",
    "starting_board",
]
