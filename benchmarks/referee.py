"""Plays one game between two engines."""

import asyncio
import time
from collections.abc import Iterable
from typing import NamedTuple

import chess
import chess.engine
import chess.pgn
import chess.variant

from benchmarks.players import Player
from regence import Board, tablebase

_HANG_SECONDS = 30  # beyond its clock, before an engine counts as hung

# An adjudicated game ends when both engines' scores have stayed this large or small for some plies.
_WON, _WON_PLIES = 500, 4
_DRAWN, _DRAWN_PLIES, _EARLIEST_DRAW = 10, 12, 50

# Values of PGN's Termination tag.
NORMAL = "normal"
TIME_FORFEIT = "time forfeit"
ILLEGAL_MOVE = "rules infraction"
CRASH = "abandoned"
ADJUDICATED = "adjudication"


class GameLimits(NamedTuple):
    """A clock with an increment, in seconds, or else a number of nodes a move."""

    seconds: float = 0
    increment: float = 0
    nodes: int | None = None
    adjudicate: bool = False

    def limit(self, clocks: dict[chess.Color, float]) -> chess.engine.Limit:
        if self.nodes:
            return chess.engine.Limit(nodes=self.nodes)
        return chess.engine.Limit(
            white_clock=clocks[chess.WHITE],
            black_clock=clocks[chess.BLACK],
            white_inc=self.increment,
            black_inc=self.increment,
        )


class Opening(NamedTuple):
    variant: str
    fen: str
    moves: tuple[str, ...] = ()

    def board(self, more: Iterable[chess.Move] = ()) -> chess.Board:
        """Always a new one: in python-chess 2.0, copies of a crazyhouse board share old pockets."""
        board = chess.variant.find_variant(self.variant)(self.fen)
        for move in [*map(chess.Move.from_uci, self.moves), *more]:
            board.push(move)
        return board


async def play_game(
    white: Player, black: Player, opening: Opening, limits: GameLimits
) -> chess.pgn.Game:
    board = opening.board()
    game = chess.pgn.Game.from_board(opening.board())
    game.headers.update(White=white.name, Black=black.name, Date=time.strftime("%Y.%m.%d"))
    game.headers["TimeControl"] = (
        "-" if limits.nodes else f"{limits.seconds:g}+{limits.increment:g}"
    )
    clocks = dict.fromkeys(chess.COLORS, limits.seconds)
    node: chess.pgn.GameNode = game.end()
    for player in (white, black):
        await player.require_variant(board.uci_variant or "chess")

    termination = NORMAL
    resigned = False
    played: list[chess.Move] = []
    scores: list[int | None] = []  # for White
    while not (board.is_game_over() or board.is_repetition() or board.is_fifty_moves()):
        player = white if board.turn else black
        engine = await player.engine()
        position = board if opening.variant == "standard" else opening.board(played)
        started = time.monotonic()
        try:
            thinking = engine.play(
                position, limits.limit(clocks), game=game, info=chess.engine.INFO_SCORE
            )
            answer = await asyncio.wait_for(thinking, clocks[board.turn] + _HANG_SECONDS)
            move, resigned = answer.move, answer.resigned
        except (TimeoutError, chess.engine.EngineTerminatedError):
            termination = CRASH
            break
        except chess.engine.EngineError:
            move = None
        if not limits.nodes:
            clocks[board.turn] -= time.monotonic() - started
        if resigned:
            break
        if not move or clocks[board.turn] < 0:
            termination = TIME_FORFEIT if move else ILLEGAL_MOVE
            break
        clocks[board.turn] += limits.increment
        node = node.add_variation(move)
        if not limits.nodes:
            node.set_clock(clocks[board.turn])
        score = answer.info.get("score")
        node.set_eval(score)
        scores.append(score.white().score(mate_score=10**5) if score else None)
        played.append(move)
        if opening.variant == "standard":
            board.push(move)
        else:
            board = opening.board(played)
        if limits.adjudicate and (result := _result_by_tables(board) or _adjudicate(scores)):
            game.headers.update(Result=result, Termination=ADJUDICATED)
            return game

    if termination != NORMAL:
        await player.stop()
    forfeit = "0-1" if board.turn else "1-0"
    game.headers["Result"] = (
        board.result(claim_draw=True) if termination == NORMAL and not resigned else forfeit
    )
    game.headers["Termination"] = termination
    return game


def _result_by_tables(board: chess.Board) -> str | None:
    """It uses the tables that are there. To build one would take time from the other games."""
    if board.uci_variant != "chess" or board.castling_rights or board.is_game_over():
        return None
    outcome = tablebase.default_tablebase().probe(Board(board.fen()), build=False)
    if outcome is None or not outcome.is_exact:
        return None
    return ("1/2-1/2", "1-0", "0-1")[outcome.result if board.turn else -outcome.result]


def _adjudicate(scores: list[int | None]) -> str | None:
    for result, sign in (("1-0", 1), ("0-1", -1)):
        if sum(sign * (score or 0) >= _WON for score in scores[-_WON_PLIES:]) == _WON_PLIES:
            return result
    level = all(score is not None and abs(score) <= _DRAWN for score in scores[-_DRAWN_PLIES:])
    return "1/2-1/2" if level and len(scores) >= _EARLIEST_DRAW else None
