"""The file format of training games: four bytes for each ply.

A shard is `MAGIC`, a version byte, and then games from the usual start. All is little-endian.

    game    u16 number of plies, i8 result for White (1, 0 or -1), then the plies
    ply     u16 move played: origin | target << 6 | promotion << 12 | quiet << 15
            i16 score of the position before it, in Stockfish's centipawns, for the mover

A null move takes back the move before it. A game that was cut short has the result 0.
"""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from regence import Board, Move

MAGIC = b"REGENCE GAMES\n"
VERSION = 1
SUFFIX = ".games"

TAKE_BACK = Move.null()
QUIET = 1 << 15
MATE = 32000  # less the moves to mate
LOGISTIC_SCALE = 180  # centipawns to a unit of the curve on which errors are measured

_GAME_FORMAT, _PLY_FORMAT = "<Hb", "<Hh"  # unlike a Struct, these can be sent to a worker
_GAME, PLY = struct.Struct(_GAME_FORMAT), struct.Struct(_PLY_FORMAT)


class ShardError(ValueError):
    """A file is not a whole shard that this version can read."""


class Ply(NamedTuple):
    move: Move
    score: int
    # Whether a static evaluation could know the score: no check, mate, capture or promotion.
    quiet: bool


@dataclass
class Game:
    plies: list[Ply] = field(default_factory=list)
    result: int = 0

    def quiet_positions(self) -> Iterator[tuple[Board, int]]:
        """Each quiet position with its score. The one board is reused."""
        board = Board()
        for ply in self.plies:
            if ply.quiet:
                yield board, ply.score
            apply_move(board, ply.move)


def apply_move(board: Board, move: Move) -> None:
    """Play the move, or take one back if it is `TAKE_BACK`."""
    if move:
        board.push(move)
    elif board.ply():
        board.pop()
    else:
        raise ValueError("there is no move to take back")


def pack_games(games: Iterable[Game]) -> bytes:
    parts = [MAGIC, bytes([VERSION])]
    for game in games:
        parts.append(struct.pack(_GAME_FORMAT, len(game.plies), game.result))
        for move, score, quiet in game.plies:
            code = move.from_square | move.to_square << 6 | (move.promotion or 0) << 12
            if quiet:
                code |= QUIET
            parts.append(struct.pack(_PLY_FORMAT, code, score))
    return b"".join(parts)


def read_packed_games(path: Path) -> Iterator[tuple[int, bytes]]:
    """Each game's result, and its plies as stored."""
    data = path.read_bytes()
    offset = len(MAGIC) + 1
    if not data.startswith(MAGIC) or len(data) < offset:
        raise ShardError(f"{path} is not a file of training games")
    if data[offset - 1] != VERSION:
        raise ShardError(f"{path} has format version {data[offset - 1]}, and we read {VERSION}")
    while offset < len(data):
        start = offset + _GAME.size
        plies, result = _GAME.unpack(data[offset:start].ljust(_GAME.size))
        end = start + plies * PLY.size
        if end > len(data):
            raise ShardError(f"{path} is cut short in the game at byte {offset}; delete it")
        yield result, data[start:end]
        offset = end


def read_shard(path: Path) -> Iterator[Game]:
    for number, (result, stored) in enumerate(read_packed_games(path), 1):
        with report_damage(path, number):
            plies = [
                Ply(decode_move(code), score, code >= QUIET)
                for code, score in PLY.iter_unpack(stored)
            ]
        yield Game(plies, result)


@contextmanager
def report_damage(path: Path, game: int) -> Iterator[None]:
    """Turn a malformed or illegal move into a `ShardError` that says where it is."""
    try:
        yield
    except ValueError as error:
        raise ShardError(f"{path} is damaged in game {game}: {error}") from None


@cache
def decode_move(code: int) -> Move:
    return Move(code & 63, code >> 6 & 63, code >> 12 & 7 or None)


def list_shards(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"))
