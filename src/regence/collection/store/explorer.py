"""The moves that a collection's games played from a position, and how they scored."""

import sqlite3
from collections import defaultdict
from dataclasses import dataclass, replace

from regence.board.board import Board
from regence.board.move import Move
from regence.collection.filters import Filter
from regence.collection.replay import END, first_reaching
from regence.collection.store import index
from regence.collection.store.search import Search


@dataclass(frozen=True)
class Continuation:
    """`move` is None for the games that ended here. `games` counts the unfinished ones too."""

    move: Move | None
    san: str | None
    games: int
    white: int
    draws: int
    black: int
    score: float | None  # of the side that made the move, from 0 to 1
    rating: int | None  # the mean of those who made it


def explore(connection: sqlite3.Connection, board: Board, wanted: Filter) -> list[Continuation]:
    key = board.position_key()
    # For each move: the four results, the rated games and the sum of their ratings.
    sums: dict[int, list[int]] = defaultdict(lambda: [0] * 6)
    among: list[int] | None = None
    if wanted == Filter():
        among = []
        for segment, _ in index.segments(connection):
            totals = index.totals_of(connection, segment, key)
            for code, *counts in totals:
                sums[code] = [old + new for old, new in zip(sums[code], counts, strict=True)]
            among += () if totals else index.games_with(connection, segment, key)
        among += index.unindexed(connection)
    for hit in Search(connection, replace(wanted, position=board)).hits(among=among):
        if hit.record is not None and (reached := first_reaching(hit.record, key, False)):
            counts = sums[reached[1]]
            counts[hit.result] += 1
            if rating := hit.ratings[board.turn]:
                counts[4:] = counts[4] + 1, counts[5] + rating
    found = [_continuation(board, code, *counts) for code, counts in sums.items()]
    return sorted(found, key=lambda row: (row.move is None, -row.games, row.san))


def _continuation(board: Board, code: int, *counts: int) -> Continuation:
    white, draws, black, unfinished, rated, ratings = counts
    move = None
    if code != END:
        move = board.parse_uci(Move(code & 63, code >> 6 & 63, code >> 12 or None).uci())
    finished = white + draws + black
    return Continuation(
        move,
        None if move is None else board.san(move),
        finished + unfinished,
        white,
        draws,
        black,
        ((white if board.turn else black) + draws / 2) / finished if finished else None,
        round(ratings / rated) if rated else None,
    )
