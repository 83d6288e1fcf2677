"""Chooses the computer's tries, and keeps the beliefs of each game from one turn to the next."""

from collections import deque
from dataclasses import dataclass
from random import Random

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import Color
from regence.engine.kriegspiel.beliefs import Beliefs
from regence.engine.kriegspiel.try_values import evaluate_try
from regence.laws import Announcement, Event, View
from regence.laws.kriegspiel.observations import DIRECTIONS
from regence.laws.kriegspiel.rule_sets import RULE_SETS

_MAX_PARTICLES = 120_000  # over all games: some 50 MB, and 50 games at the highest level
_MAX_GAMES = 250
_UNKNOWN = -1
_NO_SQUARE = 64
_NO, _YES, _BINDING_YES = range(3)  # answers to "Any?"; a binding yes forces a pawn capture
_IMPOSSIBLE_TRY_VALUE = -50  # if no particle allows it
_RETREAT_PENALTY = 25  # for undoing a recent move, which may repeat the position


@dataclass
class _GameBeliefs:
    """The beliefs of one seat in one game, and the events that they already take into account."""

    game: tuple[Board, Color, str]  # its start, the seat and the rules
    beliefs: Beliefs
    events_seen: tuple[Event, ...] = ()
    enemy_any_answer: int = _UNKNOWN

    def update(self, events: tuple[Event, ...]) -> None:
        _, seat, rules = self.game
        for event in events[len(self.events_seen) :]:
            announcement = event.heard
            if event.kind == "try" and event.move and not event.futile:
                self.beliefs.observe_illegal_try(Move.from_uci(event.move))
            elif event.kind == "any" and announcement and event.by == seat:
                self.beliefs.observe_any(bool(announcement.any))
            elif event.kind == "any" and announcement:
                self.enemy_any_answer = _NO
                if announcement.any:
                    self.enemy_any_answer = (
                        _BINDING_YES if RULE_SETS[rules].yes_demands_capture else _YES
                    )
            elif announcement and event.move:
                self.beliefs.observe_own_move(
                    Move.from_uci(event.move), _to_observation(announcement, seat)
                )
            elif announcement:
                self.beliefs.observe_enemy_move(
                    _to_observation(announcement, not seat), self.enemy_any_answer
                )
                self.enemy_any_answer = _UNKNOWN
        self.events_seen = events


def _to_observation(announcement: Announcement, mover: Color) -> dict[str, int]:
    victim = _NO_SQUARE
    if announcement.capture is not None:
        victim = announcement.capture
        if announcement.en_passant:
            victim -= 8 if mover else -8
    victim_is_pawn = _UNKNOWN if announcement.victim is None else announcement.victim == "pawn"
    pawn_captures = _UNKNOWN if announcement.pawn_captures is None else announcement.pawn_captures
    return {
        "victim": victim,
        "victim_is_pawn": victim_is_pawn,
        "pawn_captures": pawn_captures,
        "any": _UNKNOWN,
        "checks": sum(1 << DIRECTIONS.index(direction) for direction in announcement.checks),
    }


class KriegspielPlayer:
    """A lower level has fewer particles, and more noise in its choice."""

    def __init__(self, level: int, rng: Random) -> None:
        self._particle_count = round(12 * 1.55**level)
        self._noise = 4 + 1500 / (level + 1) ** 2.4
        self._rng = rng
        self._games = deque[_GameBeliefs](
            maxlen=min(_MAX_GAMES, _MAX_PARTICLES // self._particle_count)
        )

    def choose(self, view: View) -> Move:
        assert view.own is not None
        beliefs = self._beliefs_for(view).beliefs
        recent = [event.move for event in view.events[-12:] if event.kind == "move" and event.move]
        retreats = {uci[2:4] + uci[:2] for uci in recent}

        def noisy_value(move: Move) -> float:
            probability, value = evaluate_try(beliefs, move)
            if not probability:
                value = _IMPOSSIBLE_TRY_VALUE
            value += self._rng.gauss(0, self._noise)
            if move.uci() in retreats:
                value -= _RETREAT_PENALTY
            return value

        return max(view.own.tries, key=noisy_value)

    def _beliefs_for(self, view: View) -> _GameBeliefs:
        """Beliefs depend on nothing but the view, so they can always be formed anew."""
        assert view.own is not None
        game = (view.own.start, bool(view.seat), view.own.rules)
        for tracked in self._games:
            if (
                tracked.game == game
                and tracked.events_seen == view.events[: len(tracked.events_seen)]
            ):
                self._games.remove(tracked)
                break
        else:
            tracked = _GameBeliefs(
                game, Beliefs(game[0], self._particle_count, self._rng.randrange(2**31))
            )
        tracked.update(view.events)
        self._games.append(tracked)
        return tracked
