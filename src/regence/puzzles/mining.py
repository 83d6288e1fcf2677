"""Finds mating problems in games: positions with a forced mate, and only one key to it."""

from collections.abc import Iterator
from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.variants import ORTHODOX
from regence.collection.tag_values import title_of
from regence.pgn.game import Game
from regence.problems.solver.queries import Questions
from regence.problems.solver.solve import Limits
from regence.problems.stipulation import Stipulation


class Mate(NamedTuple):
    fen: str
    moves: int
    key: Move
    title: str

    def epd(self) -> str:
        return Board(self.fen).epd({"bm": [self.key], "dm": self.moves, "id": self.title})


def mates_in(game: Game, lengths: range, limits: Limits) -> Iterator[Mate]:
    """Of a run of such positions, only the first. It may raise `Stopped`."""
    board, stipulation = game.board(), Stipulation("direct", False, lengths[-1])
    if board.variant not in ORTHODOX:
        return
    poll = limits.watch()
    questions, is_known = (
        Questions(limits.prover(stipulation, poll), stipulation, poll),
        [False, False],
    )
    for played in [*game.mainline_moves(), None]:
        keys, length = questions.best(board, stipulation.moves)
        # A problem's castling is the orthodox one.
        is_fit = (
            len(keys) == 1 and length in lengths and not (board.chess960 and board.castling_rights)
        )
        if is_fit and not is_known[board.turn]:
            how = "" if played is None else ", played" if played == keys[0] else ", missed"
            title = f"{title_of(game)}: move {board.fullmove_number}{how}"
            yield Mate(board.fen(), length, keys[0], title)
        is_known[board.turn] = bool(keys) and (is_fit or is_known[board.turn]) and played in keys
        if played is not None:
            board.push(played)
