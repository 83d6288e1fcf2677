"""Chooses tries, and keeps the beliefs of each game from one turn to the next."""

from collections import deque
from dataclasses import dataclass
from random import Random

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import Color
from regence.engine.kriegspiel.beliefs import Beliefs
from regence.engine.kriegspiel.try_values import prospects
from regence.laws import Announcement, Event, View
from regence.laws.kriegspiel.customs import CUSTOMS
from regence.laws.kriegspiel.observations import DIRECTIONS

_GUESSES_KEPT = 120_000  # over all games: some 50 MB, and 50 games at the highest level
_GAMES_KEPT = 250
_UNKNOWN, _NO_SQUARE = -1, 64
_UNLIKELY = -50  # the worth of a try that no guess allows
_RETURN = 25  # against going back where it came from, which may repeat the position


@dataclass
class _Mind:
    game: tuple[Board, Color, str]  # its start, the seat and the rules
    beliefs: Beliefs
    heard: tuple[Event, ...] = ()
    their_answer: int = _UNKNOWN

    def listen(self, events: tuple[Event, ...]) -> None:
        _, seat, rules = self.game
        for event in events[len(self.heard) :]:
            said = event.heard
            if event.kind == "try" and event.move and not event.futile:
                self.beliefs.hear_no(Move.from_uci(event.move))
            elif event.kind == "any" and said and event.by == seat:
                self.beliefs.hear_any(bool(said.any))
            elif event.kind == "any" and said:
                self.their_answer = bool(said.any) * (1 + CUSTOMS[rules].yes_binds)
            elif said and event.move:
                self.beliefs.own_move(Move.from_uci(event.move), _facts(said, seat))
            elif said:
                self.beliefs.their_move(_facts(said, not seat), self.their_answer)
                self.their_answer = _UNKNOWN
        self.heard = events


def _facts(said: Announcement, mover: Color) -> dict[str, int]:
    behind = (8 if mover else -8) * said.en_passant
    return {
        "victim": _NO_SQUARE if said.capture is None else said.capture - behind,
        "victim_is_pawn": _UNKNOWN if said.victim is None else said.victim == "pawn",
        "pawn_captures": _UNKNOWN if said.pawn_captures is None else said.pawn_captures,
        "any": _UNKNOWN,
        "checks": sum(1 << DIRECTIONS.index(way) for way in said.checks),
    }


class Player:
    """A lower level has fewer guesses, and chooses more loosely."""

    def __init__(self, level: int, chance: Random) -> None:
        self._guesses, self._looseness = round(12 * 1.55**level), 4 + 1500 / (level + 1) ** 2.4
        self._chance = chance
        self._minds = deque[_Mind](maxlen=min(_GAMES_KEPT, _GUESSES_KEPT // self._guesses))

    def choose(self, view: View) -> Move:
        assert view.own is not None
        beliefs = self._mind(view).beliefs
        own = [event.move for event in view.events[-12:] if event.kind == "move" and event.move]
        left = {uci[2:4] + uci[:2] for uci in own}

        def merit(move: Move) -> float:
            chance, worth = prospects(beliefs, move)
            noise = self._chance.gauss(0, self._looseness)
            return (worth if chance else _UNLIKELY) + noise - _RETURN * (move.uci() in left)

        return max(view.own.tries, key=merit)

    def _mind(self, view: View) -> _Mind:
        """Beliefs depend on nothing but the view, so they can always be formed anew."""
        assert view.own is not None
        game = (view.own.start, bool(view.seat), view.own.rules)
        for mind in self._minds:
            if mind.game == game and mind.heard == view.events[: len(mind.heard)]:
                self._minds.remove(mind)
                break
        else:
            mind = _Mind(game, Beliefs(game[0], self._guesses, self._chance.randrange(2**31)))
        mind.listen(view.events)
        self._minds.append(mind)
        return mind
