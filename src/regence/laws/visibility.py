"""Which events a seat hears, and in what words. Their numbers count only what it has heard."""

from dataclasses import replace

from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.setup import Setup
from regence.board.squares import SQUARE_NAMES
from regence.laws.events import Event
from regence.laws.kriegspiel.customs import CUSTOMS
from regence.laws.kriegspiel.own_side import spelt
from regence.laws.kriegspiel.referee import in_words
from regence.laws.rules import Rules


def as_heard(event: Event, seat: Color | None, rules: Rules) -> Event | None:
    """While the game goes on."""
    if event.by is None or event.by == seat:
        return event
    if event.kind == "signal":
        return None
    if event.kind == "try":
        if not CUSTOMS[rules.kriegspiel or ""].tries_are_heard:
            return None
        return replace(
            event, text=f"{side_name(event.by)} tries a move. No.", move=None, futile=False
        )
    if event.kind == "move" and event.heard:
        text = f"{side_name(event.by)} has moved. {in_words(event.heard)}".rstrip()
        return replace(event, text=text, move=None)
    return event


def as_known(event: Event, men: Setup) -> str:
    """A heard move of Kriegspiel, as a score sheet has it. `men` are the hearer's before it."""
    said = event.heard
    assert said is not None
    taken = "" if said.capture is None else f"x{SQUARE_NAMES[said.capture]}"
    text = (
        spelt(men, Move.from_uci(event.move), captures=bool(taken)) if event.move else f"?{taken}"
    )
    return text + "+" * bool(said.checks)


class Ear:
    """One seat's events so far."""

    def __init__(self, seat: Color | None, rules: Rules) -> None:
        self._seat, self._rules = seat, rules
        # How many events it has considered, and those that it heard. Threads that ask for a view
        # share this, so it is only ever replaced whole.
        self._progress: tuple[int, tuple[Event, ...]] = (0, ())

    def catch_up(self, events: list[Event]) -> tuple[Event, ...]:
        considered, earlier = self._progress
        new = events[considered:]
        audible = filter(None, (as_heard(event, self._seat, self._rules) for event in new))
        heard = earlier + tuple(
            replace(event, number=number) for number, event in enumerate(audible, len(earlier) + 1)
        )
        self._progress = (considered + len(new), heard)
        return heard
