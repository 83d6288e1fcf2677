"""Matches, with lots for the first move and a running score; and games at odds."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from regence.board.board import Board
from regence.board.core.arguments import as_color, as_int
from regence.board.errors import ChessError
from regence.board.piece import BLACK, PAWN, WHITE, Color
from regence.board.setup import Setup
from regence.board.squares import A1, B1, D1, F2, square_mirror
from regence.laws.errors import RefusedError
from regence.laws.game import Game
from regence.laws.judges.appeals import Evaluate
from regence.laws.rules import Rules
from regence.support.messages import Message, Series

# The square of the piece that is given, when White gives it.
_ODDS = {"pawn-and-move": F2, "knight": B1, "rook": A1, "queen": D1}
_WHITES_POINTS = {"1-0": 1.0, "0-1": 0.0, "1/2-1/2": 0.5}


def starting_board(odds: str | None = None, *, first: Color = WHITE) -> Board:
    """The usual starting position with `first` to move, and without the piece given as `odds`.

    The first mover gives "knight", "rook" or "queen", and receives "pawn-and-move".
    """
    setup = Setup(Board().fen())
    setup.turn = bool(as_color(first))
    if odds is not None:
        name = "-".join(str(odds).lower().replace("_", " ").split())
        if name not in _ODDS:
            reason = Message("unknown_odds", "the odds are {names}", names=Series(_ODDS, "or"))
            raise ChessError(str(odds), reason)
        giver = not setup.turn if name == "pawn-and-move" else setup.turn
        del setup.pieces[_ODDS[name] if giver == WHITE else square_mirror(_ODDS[name])]
    return setup.board()


class Encounter(NamedTuple):
    """One `game` of a match. `white` is the player who has White in it, 0 or 1."""

    game: Game
    white: int

    def color_of(self, player: int) -> Color:
        """The colour of player 0 or 1 in this game."""
        return player == self.white


class Match:
    """Games between players 0 and 1. The first move alternates, whatever the results.

    The player `first` moves first in the first game. By default lots decide, and `seed` fixes them.
    Player 0 gives any `odds` in every game, so the first move then does not alternate. Time odds
    and blindfold play follow the players: what `rules` gives White applies to player 0.
    `played` holds earlier games, each with the player who had White.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        first: int | None = None,
        odds: str | None = None,
        seed: int | None = None,
        played: Iterable[tuple[Game, int]] = (),
        evaluate: Evaluate | None = None,
    ) -> None:
        self._rules = rules or Rules()
        self._odds = odds
        self._evaluate = evaluate
        self._games = [Encounter(game, as_int(white, 0, 1, "a player")) for game, white in played]
        self._first = (
            Random(seed).randrange(2) if first is None else as_int(first, 0, 1, "a player")
        )
        if odds is not None:
            gives_pawn_and_move = len(starting_board(odds).pieces(PAWN, BLACK)) < 8
            self._first = 1 if gives_pawn_and_move else 0
            if first not in (None, self._first):
                reason = Message("odds_decide_first_move", "the odds decide that")
                raise RefusedError("choose the first mover", reason)

    @property
    def games(self) -> tuple[Encounter, ...]:
        """Each game, with the player who had White."""
        return tuple(self._games)

    @property
    def first_mover(self) -> int:
        """The player who moves first in the next game. An aborted game does not count."""
        if not self._games or self._odds:
            return self._first
        game, white = self._games[-1]
        last = white if game.start_board.turn == WHITE else 1 - white
        return last if game.outcome() and game.result() == "*" else 1 - last

    @property
    def score(self) -> tuple[float, float]:
        """The points of players 0 and 1."""
        points = [0.0, 0.0]
        for game, white in self._games:
            whites_points = _WHITES_POINTS.get(game.result())
            if whites_points is not None:
                points[white] += whites_points
                points[1 - white] += 1 - whites_points
        return points[0], points[1]

    def next_game(self, board: Board | None = None, *, men: Color = WHITE) -> Encounter:
        """Begin the next game, from `board` if one is given.

        `men` is the colour of the first mover's pieces. The Victorian laws allow it to be Black.
        """
        if self._games and not self._games[-1].game.outcome():
            reason = Message("last_game_unfinished", "the last one is still being played")
            raise RefusedError("begin a game", reason)
        if not as_color(men) and not self._rules.is_victorian:
            reason = Message("black_first_needs_victorian", "only the Victorian laws allow it")
            raise RefusedError("move first with the black pieces", reason)
        if board is not None and (self._odds or not men):
            reason = Message(
                "odds_need_usual_start", "odds and the choice of colour are for the usual start"
            )
            raise RefusedError("begin from this position", reason)
        board = starting_board(self._odds, first=men) if board is None else board
        white = self.first_mover if board.turn == WHITE else 1 - self.first_mover
        self._games.append(
            Encounter(Game(board, self._rules_for(white), evaluate=self._evaluate), white)
        )
        return self._games[-1]

    def _rules_for(self, white: int) -> Rules:
        rules = self._rules
        if white == 0:
            return rules
        if rules.black_time is not None:
            rules = replace(rules, time=rules.black_time, black_time=rules.time)
        return replace(rules, blindfold=tuple(not side for side in rules.blindfold))
