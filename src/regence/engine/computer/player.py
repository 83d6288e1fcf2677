"""What the computer decides as a player: its moves, and whether to offer, accept or claim a draw.

`driver` decides when it is asked.
"""

from contextlib import suppress

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, PIECE_NAMES, WHITE, Color
from regence.board.variants.bughouse import piece_for_partner
from regence.engine.api import Engine
from regence.engine.book import Book
from regence.engine.kriegspiel.player import KriegspielPlayer
from regence.engine.levels import LEVELS
from regence.engine.limit import Limit
from regence.laws import Game, OwnSide, Penalty, View
from regence.laws.kriegspiel.own_side import is_pawn_capture
from regence.tablebase.default import default_tablebase
from regence.tablebase.errors import TablebaseError
from regence.tablebase.result import Probe

_EVALUATION_LIMIT = Limit(nodes=40_000)
_HINT_LIMIT = Limit(nodes=300_000)

# Times are in seconds.
_MOVE_OVERHEAD = 0.1  # for drawing and saving
_MAX_SECONDS = 120  # for a move, however long the clock
_CORRESPONDENCE_CLOCK = 40_000  # A longer clock than this is taken for correspondence.
_CORRESPONDENCE_SECONDS = 10
_BUGHOUSE_SECONDS = 1.0  # The pockets keep changing, so a longer search would go stale.

# Scores are its own, in centipawns.
_MATE_SCORE = 100_000
_EQUAL_SCORE = 25  # Up to this, it has nothing to play for.
_LOSING_SCORE = -250  # a piece down, or nearly
_MAX_SACRIFICE = 200  # that it makes to get its partner a piece

# Before either of these, an equal game is worth playing on.
_LATE_MOVE_NUMBER = 30
_FEW_PIECES = 12
_IDLE_PLIES = 16  # with no capture or pawn move, before it offers a draw
_EVENTS_BETWEEN_OFFERS = 40


class Computer:
    """The engine at one level, as a player under the laws."""

    def __init__(self, engine: Engine, level: int, book: Book | None = None) -> None:
        self.level = level
        self._engine = engine
        self._book = book or Book()
        self._kriegspiel_player = KriegspielPlayer(level, engine._rng)

    def evaluate(self, board: Board, moves: list[Move] | None = None) -> int:
        """The score for the side to move, whatever its level."""
        info = self._engine.analyse(board, _EVALUATION_LIMIT, root_moves=moves)
        return info["score"].relative.score(mate_score=_MATE_SCORE)

    def advise_arbiter(self, board: Board) -> Probe | int:
        """The exact outcome if the endgame tables have it, and otherwise the score.

        It may take seconds to build a table, since a ruling should not depend on the cache.
        """
        return _probe(board, build=True) or self.evaluate(board)

    def _prospects(self, board: Board) -> int:
        """The score for the side to move, by which it decides about draws."""
        # A table of three pieces is built in a moment. Nobody should wait for a larger one here.
        outcome = _probe(board, build=board.occupied.bit_count() <= 3)
        return self.evaluate(board) if outcome is None else outcome.result * _MATE_SCORE

    def think(self, view: View, longest: float | None = None) -> Move:
        """Choose a move, in at most `longest` seconds. This does not touch the game."""
        if view.own:
            return self._kriegspiel_player.choose(view)
        assert view.board is not None
        move = self._engine.play(
            view.board,
            self._limit(view, longest),
            level=self.level,
            root_moves=view.allowed or self._captures_for_partner(view.board, view.partners_signal),
            book=self._book,
            tablebase=True,
        ).move
        assert move is not None
        return move

    def hint(self, view: View, seconds: float | None = None) -> Move:
        """The best move that it can find from what the seat of `view` knows."""
        if view.own:
            return self._kriegspiel_player.choose(view)
        assert view.board is not None
        limit = _HINT_LIMIT if seconds is None else Limit(time=seconds)
        moves = view.allowed or self._captures_for_partner(view.board, view.partners_signal)
        return self._engine.analyse(view.board, limit, root_moves=moves, tablebase=True)["pv"][0]

    def _limit(self, view: View, longest: float | None) -> Limit | None:
        if view.other_board:
            longest = min(longest or _BUGHOUSE_SECONDS, _BUGHOUSE_SECONDS)
        if not view.clocks:
            return None if longest is None else Limit(time=longest, nodes=LEVELS[self.level].nodes)
        if not longest:
            is_correspondence = view.clocks[view.turn] > _CORRESPONDENCE_CLOCK
            longest = _CORRESPONDENCE_SECONDS if is_correspondence else _MAX_SECONDS
        return Limit(
            time=longest,
            white_clock=view.clocks[WHITE] - _MOVE_OVERHEAD,
            black_clock=view.clocks[BLACK] - _MOVE_OVERHEAD,
            white_inc=view.increments[WHITE],
            black_inc=view.increments[BLACK],
            remaining_moves=view.moves_to_go[view.turn],
        )

    def _captures_for_partner(self, board: Board, signal: str | None) -> list[Move] | None:
        """The captures of the piece that its partner has asked for, if it can afford one."""
        if signal not in PIECE_NAMES[1:]:
            return None
        wanted = PIECE_NAMES.index(signal)
        moves = [move for move in board.legal_moves if piece_for_partner(board, move) == wanted]
        if moves and self.evaluate(board, moves) >= self.evaluate(board) - _MAX_SACRIFICE:
            return moves
        return None

    def play(self, game: Game, move: Move, at: float) -> None:
        """Make the move, or claim a draw if it has no hope of more."""
        color = game.turn
        if game.status.is_irrevocable:  # Such a game has no claims.
            game.move(color, move, at=at)
            return
        before, after = game.board, game.board
        after.push(move)
        can_claim_now = game.view(color, at=at).may_claim
        can_claim_with_move = not game.rules.is_victorian and (
            after.is_repetition() or after.is_fifty_moves()
        )
        if (can_claim_now or can_claim_with_move) and self._prospects(before) <= _EQUAL_SCORE:
            game.claim_draw(color, None if can_claim_now else move, at=at)
            return
        game.move(color, move, at=at)
        if game.outcome():
            return
        if game.rules.is_victorian and after.is_check():
            game.call_check(color, at=at)
        if after.halfmove_clock >= _IDLE_PLIES:
            self._seek_a_draw(game, color, after, at)

    def respond(self, game: Game, color: Color, at: float) -> None:
        """Answer whatever the opponent has just done, other than a move."""
        if game.status.takeback_request == (not color):
            game.accept_takeback(color, at=at)
            return
        view = game.view(color, at=at)
        if view.draw_offer == (not color):
            if view.may_offer and self._wants_a_draw(view):
                game.accept_draw(color, at=at)
                return
            game.decline_draw(color, at=at)
        penalty = view.penalty
        if view.board and penalty and penalty.holder == color and penalty.ply == view.plies:
            game.choose_penalty(color, self._harshest_choice(view.board, penalty), at=at)
        if view.own and _should_ask_any(view.own):
            game.ask_any(color, at=at)

    def _wants_a_draw(self, view: View) -> bool:
        if view.own:  # It cannot see how it stands, unless it has only its king.
            return len(view.own.men.pieces) == 1
        assert view.board is not None
        score = self._prospects(view.board)
        if view.turn != view.seat:
            score = -score
        return score <= (_EQUAL_SCORE if _is_late(view.board) else _LOSING_SCORE)

    def _harshest_choice(self, board: Board, penalty: Penalty) -> str:
        moves = penalty.moves_by_choice()

        def offenders_score(choice: str) -> int:
            return self.evaluate(board, [Move.from_uci(uci) for uci in moves[choice]])

        return min(penalty.choices, key=offenders_score)

    def _seek_a_draw(self, game: Game, color: Color, board: Board, at: float) -> None:
        """The game is going nowhere, and `board` has the opponent to move."""
        may = game.may(color, at=at)
        if "demand_mate" in may and -self._prospects(board) <= _EQUAL_SCORE:
            game.demand_mate(color, at=at)
            return
        recent = game.events[-_EVENTS_BETWEEN_OFFERS:]
        has_offered = any(event.kind == "offer" and event.by == color for event in recent)
        if has_offered or "offer_draw" not in may or not _is_late(board):
            return
        if abs(self._prospects(board)) <= _EQUAL_SCORE:  # To offer when losing would be rude.
            game.offer_draw(color, at=at)


def _should_ask_any(own: OwnSide) -> bool:
    return own.may_ask and any(is_pawn_capture(own.men, move) for move in own.tries)


def _probe(board: Board, *, build: bool) -> Probe | None:
    """A damaged Syzygy file must not stop a game. The search reports it."""
    with suppress(TablebaseError):
        return default_tablebase().probe(board, build=build)
    return None


def _is_late(board: Board) -> bool:
    return board.fullmove_number >= _LATE_MOVE_NUMBER or board.occupied.bit_count() <= _FEW_PIECES
