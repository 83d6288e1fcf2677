"""`Feeds`: the events that each seat is sent. Their numbers betray nothing that it is not sent."""

from typing import Literal, NamedTuple, TypeAlias

from regence.board.board import Board
from regence.board.piece import COLORS, Color
from regence.board.squares import SQUARE_NAMES
from regence.laws import Event, Rules, Seat
from regence.laws.seats.narration import Narrator, Report
from regence.server.games.schemas import GameEvent, GameEventKind
from regence.server.schemas import color_name
from regence.support.messages import Message

# Whose feed it is: a player's, the spectators' (None), or that of two players at one screen who
# have secrets from each other.
Listener: TypeAlias = Color | Literal["screen"] | None

PLAYERS: tuple[Listener, ...] = (*COLORS, "screen")
SPECTATORS: tuple[Listener, ...] = (None,)
EVERYONE = (*PLAYERS, *SPECTATORS)


class _Item(NamedTuple):
    """A report of the laws is worded only when it is sent. The server's own events are ready."""

    during_game: Report | GameEvent
    after_game: Report | GameEvent


def listener_of(seat: Seat) -> Listener:
    return "screen" if seat.needs_curtain else seat.listener


class Feeds:
    def __init__(self, start: Board, rules: Rules) -> None:
        self._narrator = Narrator(start, rules)
        self._items: dict[Listener, list[_Item]] = {listener: [] for listener in EVERYONE}
        self._is_over = False
        self._last_worded: tuple[Report, GameEvent] | None = None
        self._add_earlier_moves(start, rules)

    def count(self, listener: Listener) -> int:
        return len(self._items[listener])

    def since(self, listener: Listener, number: int) -> list[GameEvent]:
        """The events after this number."""
        events = []
        for n, item in enumerate(self._items[listener][number:], number + 1):
            shown = item.after_game if self._is_over else item.during_game
            event = (self._worded(shown) if isinstance(shown, Report) else shown).copy()
            event["n"] = n
            events.append(event)
        return events

    def own_moves(self, color: Color) -> list[str]:
        """Where moves are secret, a player's own as they would write them down."""
        return self._narrator.own_moves[color]

    def add(self, listeners: tuple[Listener, ...], event: GameEvent) -> None:
        item = _Item(event, event)
        for listener in listeners:
            self._items[listener].append(item)

    def add_message(
        self,
        listeners: tuple[Listener, ...],
        kind: GameEventKind,
        by: Color | None,
        message: Message,
    ) -> None:
        event = new_event(kind, by, str(message))
        event["code"] = message.code
        event["params"] = message.json_params()
        self.add(listeners, event)

    def add_law_event(self, event: Event) -> None:
        full, heard = self._narrator.follow(event)
        unchanged = _Item(full, full)
        for color, report in heard.items():
            item = unchanged if report is full else _Item(report, full)
            self._items[color].append(item)
            if color is None:
                self._items["screen"].append(item)
        if ending := event.ending:
            end = new_event("end", None, ending.reason)
            end["code"] = ending.code
            end["params"] = ending.params
            self.add(EVERYONE, end)
            self._is_over = True

    def _worded(self, report: Report) -> GameEvent:
        """Every socket of a game asks for the latest report, so that one is worded only once."""
        if self._last_worded is None or self._last_worded[0] is not report:
            self._last_worded = report, _word_report(report)
        return self._last_worded[1]

    def _add_earlier_moves(self, start: Board, rules: Rules) -> None:
        """A second try starts with moves on the board, which are no events of its own."""
        board = start.root()
        for move in start.move_stack:
            blind = new_event("move", board.turn, "")
            blind["san"] = board.san(move)
            blind["uci"] = move.uci()
            board.push(move)
            full = blind.copy()
            full["fen"] = board.fen()
            for listener in EVERYONE:
                during_game = blind if listener in rules.blindfold else full
                self._items[listener].append(_Item(during_game, full))


def new_event(kind: GameEventKind, by: Color | None, text: str) -> GameEvent:
    """It gets its number when it is sent."""
    return {"n": 0, "kind": kind, "by": None if by is None else color_name(by), "text": text}


def _word_report(report: Report) -> GameEvent:
    source = report.event
    event = new_event(source.kind, source.by, source.text)
    event["code"] = source.code
    event["params"] = source.params
    if source.law:
        event["law"] = source.law
    if report.san:
        event["san"] = report.san
    if source.move and source.kind in ("move", "try"):
        event["uci"] = source.move
    if report.fen:
        event["fen"] = report.fen
    if report.capture is not None:
        event["capture"] = SQUARE_NAMES[report.capture]
    if source.plies:
        event["plies"] = source.plies
    return event
