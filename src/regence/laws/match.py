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
from regence.board.squares import A1, B1, D1, F2
from regence.laws.appeals import Evaluate
from regence.laws.errors import RefusedError
from regence.laws.game import Game
from regence.laws.rules import Rules

# The man that is given, as White would stand him.
ODDS = {"pawn-and-move": F2, "knight": B1, "rook": A1, "queen": D1}


def starting_board(odds: str | None = None, *, first: Color = WHITE) -> Board:
    """The usual start with `first` to move. He gives the odds, but receives pawn and move."""
    setup = Setup(Board().fen())
    setup.turn = bool(as_color(first))
    if odds is not None:
        name = "-".join(str(odds).lower().replace("_", " ").split())
        if name not in ODDS:
            raise ChessError(str(odds), f"the odds are {', '.join(ODDS)}")
        giver = setup.turn != (name == "pawn-and-move")
        del setup.pieces[ODDS[name] if giver == WHITE else ODDS[name] ^ 56]
    return setup.board()


class Encounter(NamedTuple):
    game: Game
    white: int  # which player, 0 or 1

    def color_of(self, player: int) -> Color:
        return player == self.white


class Match:
    """Games between players 0 and 1. The first move alternates, whatever the results.

    `first` has it in the first game; by default lots decide, which `seed` fixes. At `odds`,
    player 0 gives them in every game, so the first move does not alternate. Time odds in `rules`
    and its blindfold follow the players: White's are player 0's. `played` holds earlier games.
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
        self._rules, self._odds, self._evaluate = rules or Rules(), odds, evaluate
        self._games = [Encounter(game, as_int(white, 0, 1, "a player")) for game, white in played]
        self._first = (
            Random(seed).randrange(2) if first is None else as_int(first, 0, 1, "a player")
        )
        if odds is not None:
            board = starting_board(odds)
            self._first = int(len(board.pieces(PAWN, BLACK)) < 8)
            if first not in (None, self._first):
                raise RefusedError("choose the first mover", "the odds decide that")

    @property
    def games(self) -> tuple[Encounter, ...]:
        """Each game, with the player who had White."""
        return tuple(self._games)

    @property
    def first_mover(self) -> int:
        """In the next game. An aborted game does not count."""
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
            if (ending := game.outcome()) and game.result() != "*":
                share = 0.5 if ending.winner is None else float(ending.winner)
                points[white] += share
                points[1 - white] += 1 - share
        return points[0], points[1]

    def next_game(self, board: Board | None = None, *, men: Color = WHITE) -> Encounter:
        """Begin a game, from `board` if given. A Victorian first mover may take the black `men`."""
        if self._games and not self._games[-1].game.outcome():
            raise RefusedError("begin a game", "the last one is still being played")
        if not as_color(men) and not self._rules.is_victorian:
            raise RefusedError("move first with the black men", "only the Victorian laws allow it")
        if board is not None and (self._odds or not men):
            raise RefusedError(
                "begin from this position", "odds and the choice of men are for the usual start"
            )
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
