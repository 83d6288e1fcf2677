"""`Review`: a verdict on each move of a game, made from what the engine found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import Color
from regence.board.score import PovScore, Score
from regence.engine.uci.client.info_parser import Line
from regence.study.review.accuracy import (
    GLYPHS,
    Label,
    chances,
    game_accuracy,
    label_for,
    label_with,
)
from regence.study.review.choice import SHOWN, Choice, Reason
from regence.study.review.opinions import opinion_on
from regence.study.review.reasons import reason_for
from regence.study.review.recaptures import LONGEST_EXCHANGE
from regence.study.review.segments import Searched, unpack
from regence.study.score_text import line_text


@dataclass(frozen=True)
class Verdict:
    """`board` is the position before the move. Scores are the mover's, and lines start there."""

    board: Board
    best: Line
    played: Line
    label: Label | None
    reason: Reason | None

    @property
    def move(self) -> Move:
        return self.played.moves[0]

    @property
    def score(self) -> PovScore:
        """After the move."""
        return PovScore(self.played.score, self.board.turn)

    @property
    def fall(self) -> float:
        return chances(self.best.score) - chances(self.played.score)

    @property
    def title(self) -> str:
        """12...Nxe4??"""
        return line_text(self.board, [self.move]) + (GLYPHS[self.label] if self.label else "")

    @property
    def sentence(self) -> str:
        """With no fact to point to, it gives only the engine's opinion."""
        if self.reason:
            return self.reason.sentence
        return opinion_on(Choice(self.board, self.best, self.played))

    @property
    def better(self) -> list[Move]:
        return self.reason.better if self.reason else self.best.moves[:SHOWN]

    @property
    def refutation(self) -> list[Move]:
        """The move that was played, and what could follow."""
        return self.reason.refutation if self.reason else self.played.moves[:SHOWN]


@dataclass(frozen=True)
class Review:
    engine: str
    verdicts: list[Verdict]

    @property
    def scores(self) -> list[Score]:
        """White's, at the start and after each move."""
        first = [PovScore(it.best.score, it.board.turn) for it in self.verdicts[:1]]
        return [score.white() for score in (*first, *(it.score for it in self.verdicts))]

    def without(self, plies: set[int]) -> "Review":
        """With no judgement on those half-moves."""
        verdicts = [
            Verdict(it.board, it.played, it.played, None, None) if ply in plies else it
            for ply, it in enumerate(self.verdicts)
        ]
        return Review(self.engine, verdicts)

    def accuracy(self, side: Color) -> float | None:
        falls = [it.fall if it.board.turn == side and it.move else None for it in self.verdicts]
        found = game_accuracy(list(map(chances, self.scores)), falls)
        return None if found is None else round(found, 1)

    def counts(self, side: Color) -> Counter[Label]:
        return Counter(it.label for it in self.verdicts if it.label and it.board.turn == side)


def review_of(start: Board, moves: Sequence[Move], searched: Sequence[Searched]) -> Review:
    """`searched` has the result of each of the game's stretches."""
    pairs = [
        (unpack(before), unpack(after))
        for stretch in searched
        for before, after in zip(stretch["lines"], stretch["lines"][1:], strict=False)
    ]
    board, verdicts = start.copy(), []
    for move, (best, after) in zip(moves, pairs, strict=True):
        before = board.copy(stack=min(100, board.halfmove_clock + LONGEST_EXCHANGE))
        verdicts.append(
            _verdict(before, best, Line(-after.score, [move, *after.moves], after.depth))
        )
        board.push(move)
    return Review(searched[0]["engine"] if searched else "", verdicts)


def _verdict(board: Board, best: Line, played: Line) -> Verdict:
    move = played.moves[0]
    # The search after a move sees further than the one before it.
    if best.moves[:1] in ([], [move]) or not move or played.score >= best.score:
        return Verdict(board, played, played, None, None)
    label = label_for(best.score, played.score)
    reason = reason_for(board, best, played) if label else None
    if reason:
        label = label_with(best.score, played.score, reason.points)
    return Verdict(board, best, played, label, reason)
