"""Plays the games whose positions Stockfish labels.

A label teaches most in a position that is about level and unlike the last one. So our own engine
plays a few quick moves between labels, and moves that spoil the balance are taken back and tried
again.
"""

import random

from regence import Board, Move
from regence.engine.search.searcher import INFINITE_SCORE, SEES_CAPTURES, Searcher
from regence.engine.search.transposition_table import Table
from regence.support.executor import is_wanted
from training.shards import MATE, TAKE_BACK, Game, Ply, packed
from training.stockfish import LARGEST_BATCH, Labeller

_RANDOM_OPENING = (4, 5, 6, 7, 8, 9)  # plies
_QUICK_MOVES = (1, 2, 2, 3)  # after Stockfish's own
_QUICK_DEPTH = 2
_RANDOM_MOVE_RATE = 0.03  # a search meets odd positions constantly
_BALANCED = 260
_RETRIES = 3
_LONGEST_GAME = 180  # plies

# A game is decided once some labels in a row have been this large, or this small.
_WINNING, _WINNING_LABELS = 600, 2
_LEVEL, _LEVEL_LABELS, _EARLIEST_DRAW = 8, 4, 60
_PLAYED_OUT_RATE = 0.1  # games that are never decided early, to show how they are won


class _Table:
    """One game in progress."""

    def __init__(self, chance: random.Random, searcher: Searcher) -> None:
        self.chance, self.searcher = chance, searcher
        self.board = Board()
        self.game = Game()
        self.played_out = chance.random() < _PLAYED_OUT_RATE
        self.labels: list[int] = []  # for White
        self.strayed = 0  # plies since the last balanced label
        self.retries = _RETRIES
        self.tried: set[Move] = set()  # from that position, and taken back
        self._open()

    def answer(self, best: str, score: int) -> None:
        board = self.board
        move = board.parse_uci(best)
        sharp = board.is_check() or board.is_capture(move) or move.promotion is not None
        quiet = not sharp and abs(score) < MATE // 2
        self.labels.append(score if board.turn else -score)
        if abs(score) <= _BALANCED:
            self.strayed, self.retries, self.tried = 0, _RETRIES, set()
        elif self.retries:
            self._take_back(Ply(TAKE_BACK, score, quiet))
            return
        self._play(Ply(move, score, quiet))
        self._play_quickly()

    def is_over(self) -> bool:
        """Also records the result."""
        board, labels = self.board, self.labels
        if outcome := board.outcome():
            self.game.result = {True: 1, None: 0, False: -1}[outcome.winner]
            return True
        if board.is_repetition() or board.halfmove_clock >= 40 or board.ply() >= _LONGEST_GAME:
            return True
        if self.played_out or not labels:
            return False
        if not self.retries and min(map(abs, labels[-_WINNING_LABELS:])) >= _WINNING:
            self.game.result = 1 if labels[-1] > 0 else -1
            return True
        return board.ply() >= _EARLIEST_DRAW and max(map(abs, labels[-_LEVEL_LABELS:])) <= _LEVEL

    def _play(self, ply: Ply) -> None:
        self.game.plies.append(ply)
        self.board.push(ply.move)
        self.strayed += 1

    def _open(self) -> None:
        for _ in range(self.chance.choice(_RANDOM_OPENING)):
            if moves := self.board.legal_moves:
                self._play(Ply(self.chance.choice(moves), 0, False))

    def _take_back(self, first: Ply) -> None:
        for ply in [first, *[Ply(TAKE_BACK, 0, False)] * (self.strayed - 1)]:
            self.game.plies.append(ply)
            undone = self.board.pop()
        self.tried.add(undone)
        self.strayed = 0
        self.retries -= 1
        self.labels.pop()
        if self.labels:
            self._play_quickly()
        else:
            self._open()

    def _play_quickly(self) -> None:
        """A few moves, and more while a capture or a check is likely to be answered."""
        board, left, sharp = self.board, self.chance.choice(_QUICK_MOVES), False
        while (left > 0 or (sharp and left > -4)) and (moves := list(board.legal_moves)):
            if not self.strayed:
                moves = [move for move in moves if move not in self.tried] or moves
            move = self._choose(moves)
            sharp = board.is_capture(move) or board.gives_check(move)
            self._play(Ply(move, 0, False))
            left -= 1

    def _choose(self, moves: list[Move]) -> Move:
        if self.chance.random() < _RANDOM_MOVE_RATE:
            return self.chance.choice(moves)
        self.searcher.start(self.board)
        window = -INFINITE_SCORE, INFINITE_SCORE
        return self.searcher.search(moves, _QUICK_DEPTH, *window, SEES_CAPTURES, True)[1][0]


def play_games(labeller: Labeller, seed: str, count: int) -> list[Game]:
    chance, searcher = random.Random(seed), Searcher(Table(1))
    labeller.forget()
    games: list[Game] = []
    tables: list[_Table] = []
    while True:
        while len(games) < count and len(tables) < LARGEST_BATCH:
            table = _Table(chance, searcher)
            if not table.is_over():
                games.append(table.game)
                tables.append(table)
        if not tables or not is_wanted():
            return games
        labels = labeller.label([table.board.fen() for table in tables])
        for table, (best, score) in zip(tables, labels, strict=True):
            table.answer(best, score)
        tables = [table for table in tables if not table.is_over()]


def make_shard(stockfish: str, depth: int, games: int, seed: str) -> tuple[bytes, int]:
    """With its number of quiet positions."""
    with Labeller(stockfish, depth) as labeller:
        played = play_games(labeller, seed, games)
    return packed(played), sum(ply.quiet for game in played for ply in game.plies)
