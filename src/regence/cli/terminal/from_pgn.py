"""Finds the position in a PGN file that a game is to go on from."""

import re
import warnings
from itertools import islice
from pathlib import Path

import typer

from regence import Board, pgn
from regence.laws import RefusedError


def position_in(path: Path, number: int | None, move: str | None) -> Board:
    """With the moves that lead to it. `move` is a number, with dots after it for Black's."""
    game, action = _game_in(path, number), f"go on from {path}"
    board = game.end().board()
    if move is not None:
        found = re.fullmatch(r"([0-9]{1,6})(?:\.?w?|(\.\.+|…|\.?b))", move.strip().lower())
        if not found:
            raise typer.BadParameter("write 20 for White's, 20... for Black's", param_hint="--move")
        ply = 2 * (int(found[1]) - 1) + bool(found[2])
        if game.ply() <= ply <= board.ply():
            while board.ply() > ply:
                board.pop()
        elif game.complete:
            first = game.board().fullmove_number
            raise RefusedError(action, f"its moves are {first} to {board.fullmove_number}")
    if not game.complete and not (game._playable and move is not None and board.ply() == ply):
        error = game.errors[0]
        advice = "; name an earlier move with --move" * game._playable
        raise RefusedError(action, f"line {error.line}: {error.message}{advice}")
    if ending := board.outcome():
        reason = f"it ends in {ending.termination.value}; name an earlier move with --move"
        raise RefusedError(action, reason)
    return board


def _game_in(path: Path, number: int | None) -> pgn.Game:
    with warnings.catch_warnings(action="ignore", category=pgn.PgnWarning), pgn.read(path) as games:
        passed = sum(1 for _ in islice(games, (number or 1) - 1))
        game = next(games, None)
        if game is None:
            reason = f"its last game is number {passed}" if passed else "there is no game in it"
            raise RefusedError(f"go on from {path}", reason)
        if number is None and next(games, None):
            raise typer.BadParameter(f"{path} has several games; name one", param_hint="--game")
    return game
