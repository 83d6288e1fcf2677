"""Finds a game in a PGN file, and the position in it that play is to continue from."""

import re
import warnings
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

import typer

from regence import Board, pgn
from regence.laws import RefusedError
from regence.support.messages import Message

AnyGame = TypeVar("AnyGame")


def take_game(games: Iterator[AnyGame], number: int, action: str) -> AnyGame:
    """The game of this number, counted from 1. `action` says what it is for, in a refusal."""
    skipped = sum(1 for _ in islice(games, number - 1))
    game = next(games, None)
    if game is not None:
        return game
    if skipped:
        reason = Message("too_few_games", "its last game is number {count}", count=skipped)
        raise RefusedError(action, reason)
    raise RefusedError(action, Message("file_without_games", "there is no game in it"))


def position_in(path: Path, number: int | None, move: str | None) -> Board:
    """The position, with the moves that lead to it. `move` is a number, with dots for Black's."""
    action = f"continue from {path}"
    with warnings.catch_warnings(action="ignore", category=pgn.PgnWarning), pgn.read(path) as games:
        game = take_game(games, number or 1, action)
        if number is None and next(games, None):
            raise typer.BadParameter(f"{path} has several games; name one", param_hint="--game")
    board = game.end().board()
    ply = None if move is None else _parse_ply(move)
    is_in_game = ply is not None and game.ply() <= ply <= board.ply()
    if not game.complete and not (game.playable and is_in_game):
        raise RefusedError(action, _damage(game))
    if ply is not None and not is_in_game:
        reason = Message(
            "move_not_in_game",
            "its moves are {first} to {last}",
            first=game.board().fullmove_number,
            last=board.fullmove_number,
        )
        raise RefusedError(action, reason)
    while ply is not None and board.ply() > ply:
        board.pop()
    if ending := board.outcome():
        reason = Message(
            "position_is_final",
            "it ends in {termination}; name an earlier move with --move",
            termination=ending.termination.value,
        )
        raise RefusedError(action, reason)
    return board


def _parse_ply(move: str) -> int:
    found = re.fullmatch(r"([0-9]{1,6})(?:\.?w?|(\.\.+|…|\.?b))", move.strip().lower())
    if not found:
        raise typer.BadParameter("write 20 for White's, 20... for Black's", param_hint="--move")
    whites_ply = 2 * (int(found[1]) - 1)
    return whites_ply + 1 if found[2] else whites_ply


def _damage(game: pgn.Game) -> Message:
    error = game.errors[0]
    if game.playable:
        return Message(
            "game_breaks_off",
            "line {line}: {issue}; name an earlier move with --move",
            line=error.line,
            issue=error.message,
        )
    return Message("game_unplayable", "line {line}: {issue}", line=error.line, issue=error.message)
