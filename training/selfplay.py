"""Plays the games whose positions Stockfish labels.

A label teaches most in a position that is about level and unlike the last one. So our own engine
plays a few quick moves between labels, and moves that spoil the balance are taken back and tried
again.
"""

import random

from regence import Board, Move
from regence.engine.search.searcher import INFINITE_SCORE, QSEARCH_CAPTURES, Searcher
from regence.engine.search.transposition_table import TranspositionTable
from regence.support.executor import is_task_wanted
from training.shards import MATE, TAKE_BACK, Game, Ply, pack_games
from training.stockfish import MAX_BATCH, Labeller

_RANDOM_OPENING = (4, 5, 6, 7, 8, 9)  # plies
_QUICK_MOVES = (1, 2, 2, 3)  # after Stockfish's own move
_QUICK_DEPTH = 2
_RANDOM_MOVE_RATE = 0.03  # a search meets odd positions constantly
_MAX_BALANCED_SCORE = 260
_RETRIES = 3
_MAX_PLIES = 180

# A game is decided once some labels in a row have been this large, or this small.
_WINNING, _WINNING_LABELS = 600, 2
_LEVEL, _LEVEL_LABELS, _EARLIEST_DRAW = 8, 4, 60
_PLAYED_OUT_RATE = 0.1  # games that are never decided early, to show how they are won


class _GameInProgress:
    def __init__(self, rng: random.Random, searcher: Searcher) -> None:
        self.rng = rng
        self.searcher = searcher
        self.board = Board()
        self.record = Game()
        self.is_played_out = rng.random() < _PLAYED_OUT_RATE
        self.labels: list[int] = []  # for White
        self.plies_since_balanced = 0
        self.retries = _RETRIES
        self.tried: set[Move] = set()  # from that position, and taken back
        self._play_random_opening()

    def apply_label(self, best: str, score: int) -> None:
        board = self.board
        move = board.parse_uci(best)
        is_sharp = board.is_check() or board.is_capture(move) or move.promotion is not None
        quiet = not is_sharp and abs(score) < MATE // 2
        self.labels.append(score if board.turn else -score)
        if abs(score) <= _MAX_BALANCED_SCORE:
            self.plies_since_balanced = 0
            self.retries = _RETRIES
            self.tried = set()
        elif self.retries:
            self._take_back(Ply(TAKE_BACK, score, quiet))
            return
        self._play(Ply(move, score, quiet))
        self._play_quickly()

    def is_over(self) -> bool:
        """If the game is over, this also records its result."""
        board, labels = self.board, self.labels
        if outcome := board.outcome():
            self.record.result = {True: 1, None: 0, False: -1}[outcome.winner]
            return True
        if board.is_repetition() or board.halfmove_clock >= 40 or board.ply() >= _MAX_PLIES:
            return True
        if self.is_played_out or not labels:
            return False
        if not self.retries and min(map(abs, labels[-_WINNING_LABELS:])) >= _WINNING:
            self.record.result = 1 if labels[-1] > 0 else -1
            return True
        return board.ply() >= _EARLIEST_DRAW and max(map(abs, labels[-_LEVEL_LABELS:])) <= _LEVEL

    def _play(self, ply: Ply) -> None:
        self.record.plies.append(ply)
        self.board.push(ply.move)
        self.plies_since_balanced += 1

    def _play_random_opening(self) -> None:
        for _ in range(self.rng.choice(_RANDOM_OPENING)):
            if moves := self.board.legal_moves:
                self._play(Ply(self.rng.choice(moves), 0, False))

    def _take_back(self, first: Ply) -> None:
        for ply in [first, *[Ply(TAKE_BACK, 0, False)] * (self.plies_since_balanced - 1)]:
            self.record.plies.append(ply)
            undone = self.board.pop()
        self.tried.add(undone)
        self.plies_since_balanced = 0
        self.retries -= 1
        self.labels.pop()
        if self.labels:
            self._play_quickly()
        else:
            self._play_random_opening()

    def _play_quickly(self) -> None:
        """A few moves, and more while a capture or a check is likely to be answered."""
        board = self.board
        left = self.rng.choice(_QUICK_MOVES)
        is_sharp = False
        while left > 0 or (is_sharp and left > -4):
            moves = list(board.legal_moves)
            if not moves:
                return
            if not self.plies_since_balanced:
                moves = [move for move in moves if move not in self.tried] or moves
            move = self._choose(moves)
            is_sharp = board.is_capture(move) or board.gives_check(move)
            self._play(Ply(move, 0, False))
            left -= 1

    def _choose(self, moves: list[Move]) -> Move:
        if self.rng.random() < _RANDOM_MOVE_RATE:
            return self.rng.choice(moves)
        self.searcher.set_position(self.board)
        window = -INFINITE_SCORE, INFINITE_SCORE
        return self.searcher.search(moves, _QUICK_DEPTH, *window, QSEARCH_CAPTURES, True)[1][0]


def play_games(labeller: Labeller, seed: str, count: int) -> list[Game]:
    rng = random.Random(seed)
    searcher = Searcher(TranspositionTable(1))
    labeller.new_game()
    games: list[Game] = []
    in_progress: list[_GameInProgress] = []
    while True:
        while len(games) < count and len(in_progress) < MAX_BATCH:
            game = _GameInProgress(rng, searcher)
            if not game.is_over():
                games.append(game.record)
                in_progress.append(game)
        if not in_progress or not is_task_wanted():
            return games
        labels = labeller.label([game.board.fen() for game in in_progress])
        for game, (best, score) in zip(in_progress, labels, strict=True):
            game.apply_label(best, score)
        in_progress = [game for game in in_progress if not game.is_over()]


def make_shard(stockfish: str, depth: int, games: int, seed: str) -> tuple[bytes, int]:
    """Return the shard, and its number of quiet positions."""
    with Labeller(stockfish, depth) as labeller:
        played = play_games(labeller, seed, games)
    return pack_games(played), sum(ply.quiet for game in played for ply in game.plies)
