"""Follows a game event by event, and works out what to send to each seat.

A server that streams a game needs each event with the position after it, in the form that each
seat may know. It also needs the true form, which replaces the others once the game is over.
"""

from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import BLACK, PIECE_NAMES, WHITE, Color
from regence.board.squares import Square
from regence.board.variants.bughouse import receive_piece
from regence.laws.events import Event
from regence.laws.kriegspiel.referee import own_pieces
from regence.laws.rules import Rules
from regence.laws.seats.visibility import format_heard_move, heard_version

_AUDIENCE = (WHITE, BLACK, None)


class Report(NamedTuple):
    """An event as one seat is told of it. Only a move has `san` and `fen`."""

    event: Event
    san: str | None = None
    fen: str | None = None  # after the move
    capture: Square | None = None  # that the referee announces


class Narration(NamedTuple):
    full: Report  # It hides nothing.
    # What each colour, and under None the spectators, are told during the game. A seat that is
    # told everything has `full` itself, and one that is told nothing has no entry.
    heard: dict[Color | None, Report]


class Narrator:
    """It keeps a board of its own, so it can follow the stored events of any game."""

    def __init__(self, start: Board, rules: Rules) -> None:
        self._board = start.copy()
        self._rules = rules
        # In Kriegspiel, each player's own moves as they would write them down, by colour.
        self.own_moves: tuple[list[str], list[str]] = ([], [])

    def follow(self, event: Event) -> Narration:
        """Take the game's next event."""
        if event.kind == "move" and event.heard:
            return self._follow_secret_move(event)
        full = self._advance(event)
        heard = {}
        for color in _AUDIENCE:
            told = heard_version(event, color, self._rules)
            if told is None:
                continue
            if told is not event:
                heard[color] = Report(told)
            elif full.fen and color in self._rules.blindfold:
                heard[color] = Report(event, full.san)
            else:
                heard[color] = full
        return Narration(full, heard)

    def _follow_secret_move(self, event: Event) -> Narration:
        assert event.heard is not None
        mover = self._board.turn
        before = own_pieces(self._board, mover)
        self.own_moves[mover].append(format_heard_move(event, before))
        full = self._advance(event)
        heard = {}
        for color in _AUDIENCE:
            if told := heard_version(event, color, self._rules):
                fen = own_pieces(self._board, color).fen()
                heard[color] = Report(
                    told, format_heard_move(told, before), fen, event.heard.capture
                )
        return Narration(full, heard)

    def _advance(self, event: Event) -> Report:
        board = self._board
        if event.kind == "move":
            move = Move.from_uci(event.move or "")
            san = board.san(move)
            board.push(move)
            return Report(event, san, board.fen())
        if event.kind == "gift":
            receive_piece(board, bool(event.by), PIECE_NAMES.index(event.man))
        elif event.kind == "restart":
            self._board = Board(event.fen or "", variant=board.variant)
        for _ in range(event.plies):
            board.pop()
        return Report(event)
