"""The engine as a player under the laws: it moves, and offers, accepts and claims draws."""

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, PIECE_NAMES, WHITE, Color
from regence.board.variants.bughouse import prize
from regence.engine.api import Engine
from regence.engine.book import Book
from regence.engine.kriegspiel.player import Player
from regence.engine.levels import LEVELS
from regence.engine.limit import Limit
from regence.laws import Game, View
from regence.laws.kriegspiel.own_side import is_pawn_capture

_MATE = 100_000
_OPINION = Limit(nodes=40_000)
_OVERHEAD = 0.1  # seconds a move that go on drawing and saving
_LONGEST_THOUGHT = 120  # seconds, however long the clock
_CORRESPONDENCE_THOUGHT = 10

# Scores are its own, in centipawns.
_LEVEL = 25  # up to this, it has nothing to play for
_WORSE = -250  # a piece down, or nearly
_LATE_MOVE, _FEW_MEN = 30, 12  # before either, a level game is worth playing on
_IDLE_PLIES = 16  # with no capture or pawn move, before it offers
_EVENTS_BETWEEN_OFFERS = 40
_FAVOUR = 200  # that it will give up to get its partner a man
_BUGHOUSE_THOUGHT = 1.0  # seconds, since the pockets keep changing


class Computer:
    def __init__(self, engine: Engine, level: int, book: Book | None = None) -> None:
        self._engine, self.level, self._book = engine, level, book or Book()
        self._guesser = Player(level, engine._chance)

    def evaluate(self, board: Board, moves: list[Move] | None = None) -> int:
        """For the side to move, with a clearer head than its level's. Also for the arbiter."""
        info = self._engine.analyse(board, _OPINION, root_moves=moves)
        return info["score"].relative.score(mate_score=_MATE)

    def think(self, view: View, longest: float | None = None, *, hint: bool = False) -> Move:
        """Apart from `play`, since this is the part that takes time and does not touch the game."""
        if view.own:
            return self._guesser.choose(view)
        assert view.board is not None
        if view.other_board:
            longest = min(longest or _BUGHOUSE_THOUGHT, _BUGHOUSE_THOUGHT)
        limit = None if longest is None else Limit(time=longest, nodes=LEVELS[self.level].nodes)
        if view.clocks:
            clock = view.clocks[view.turn]
            limit = Limit(
                time=longest or (_CORRESPONDENCE_THOUGHT if clock > 40_000 else _LONGEST_THOUGHT),
                white_clock=view.clocks[WHITE] - _OVERHEAD,
                black_clock=view.clocks[BLACK] - _OVERHEAD,
                white_inc=view.increments[WHITE],
                black_inc=view.increments[BLACK],
                remaining_moves=view.moves_to_go[view.turn],
            )
        moves = view.allowed or self._favours(view.board, view.partners_signal)
        book = None if hint else self._book  # advice should not be drawn by lot
        move = self._engine.play(
            view.board, limit, level=self.level, root_moves=moves, book=book
        ).move
        assert move is not None
        return move

    def _favours(self, board: Board, asked: str | None) -> list[Move] | None:
        """The captures of the man that its partner wants, if it can afford one."""
        wanted = PIECE_NAMES.index(asked) if asked in PIECE_NAMES[1:] else None
        moves = [move for move in board.legal_moves if wanted and prize(board, move) == wanted]
        return (
            moves
            if moves and self.evaluate(board, moves) >= self.evaluate(board) - _FAVOUR
            else None
        )

    def play(self, game: Game, move: Move, at: float) -> None:
        """Make the move, or claim the draw if it has no hope of more."""
        side = game.turn
        view = game.view(side, at=at)
        if view.board is None or view.other_board:  # Kriegspiel and bughouse have no claims
            game.move(side, move, at=at)
            return
        before, after = view.board, view.board.copy()
        after.push(move)
        claimable = not game.rules.is_victorian and (
            after.is_repetition() or after.is_fifty_moves()
        )
        if (view.may_claim or claimable) and self.evaluate(before) <= _LEVEL:
            game.claim_draw(side, None if view.may_claim else move, at=at)
            return
        game.move(side, move, at=at)
        if game.outcome():
            return
        if game.rules.is_victorian and after.is_check():
            game.call_check(side, at=at)
        if after.halfmove_clock >= _IDLE_PLIES:
            self._propose(game, side, after, at)

    def respond(self, game: Game, side: Color, at: float) -> None:
        """Answer whatever the opponent has just done, other than a move."""
        view = game.view(side, at=at)
        if view.own:
            self._respond_unseeing(game, view, at)
            return
        assert view.board is not None
        if view.takeback_request == (not side):
            game.accept_takeback(side, at=at)
            return
        if view.draw_offer == (not side):
            agrees = view.may_offer and self._wants_a_draw(view.board, side)
            (game.accept_draw if agrees else game.decline_draw)(side, at=at)
        if (
            view.penalty
            and view.penalty.holder == side
            and view.penalty.ply == view.plies
            and not game.outcome()
        ):
            board, choices = view.board, view.penalty.moves_by_choice()
            harshest = min(
                choices, key=lambda name: self.evaluate(board, [*map(Move.from_uci, choices[name])])
            )
            game.choose_penalty(side, harshest, at=at)

    def _respond_unseeing(self, game: Game, view: View, at: float) -> None:
        own, side = view.own, bool(view.seat)
        assert own is not None
        if view.draw_offer == (not side):
            agrees = view.may_offer and len(own.men.pieces) == 1
            (game.accept_draw if agrees else game.decline_draw)(side, at=at)
        if (
            own.may_ask
            and not game.outcome()
            and any(is_pawn_capture(own.men, move) for move in own.tries)
        ):
            game.ask_any(side, at=at)

    def _wants_a_draw(self, board: Board, side: Color) -> bool:
        score = self.evaluate(board) * (1 if board.turn == side else -1)
        return score <= (_LEVEL if _is_late(board) else _WORSE)

    def _propose(self, game: Game, side: Color, board: Board, at: float) -> None:
        """The game is going nowhere."""
        own = [event.kind if event.by == side else None for event in game.events]
        if game.rules.is_victorian and "demand" not in own and -self.evaluate(board) <= _LEVEL:
            game.demand_mate(side, at=at)
        elif (
            _is_late(board)
            and "offer" not in own[-_EVENTS_BETWEEN_OFFERS:]
            and game.view(side, at=at).may_offer
            and abs(self.evaluate(board)) <= _LEVEL  # to offer when losing would be rude
        ):
            game.offer_draw(side, at=at)


def _is_late(board: Board) -> bool:
    return board.fullmove_number >= _LATE_MOVE or board.occupied.bit_count() <= _FEW_MEN
