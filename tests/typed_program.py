# mypy: disallow-any-expr
"""A user's program. `test_types` checks it with mypy in strict mode, where Any is an error."""

import random
from collections.abc import Sequence
from typing import assert_type

import regence
from regence import Board, Move, Outcome, Piece, Setup, SquareSet, Termination, pgn, study
from regence.engine import Book, Engine, InfoDict, Limit, PlayResult, Score
from regence.laws import Ending, Game, Rules, TimeControl, can_mate

board = Board(regence.STARTING_FEN, variant="chess960")
assert_type(board.legal_moves, Sequence[Move])
board.push(random.choice(board.legal_moves))
assert_type(board.pop(), Move)
assert_type(board.copy(), Board)
assert_type(board.turn, bool)
assert_type(board.fen(), str)
assert_type(board.piece_at(regence.E1), Piece | None)
assert_type(board.attackers(regence.WHITE, regence.F3) & [regence.G1], SquareSet)
assert_type(board.outcome(), Outcome | None)
assert_type(Outcome(Termination.STALEMATE, None).termination, Termination)
assert_type(Move.from_uci("e7e8q").promotion, int | None)
assert_type(Setup(board.fen()).board(), Board)

engine = Engine(seed=1)
assert_type(engine.play(board, level=2, book=Book()), PlayResult)
assert_type(Book().moves(board), dict[Move, int])
assert_type(engine.analyse(board, Limit(depth=2), multipv=2), list[InfoDict])
score = engine.analyse(board, Limit(depth=2))["score"].white()
assert_type(score, Score)
assert_type(score.score(), int | None)
assert_type(score.score(mate_score=10_000), int)

game = Game(Board(), Rules(time=TimeControl.parse("5+3")))
assert_type(game.move(regence.WHITE, "e4", at=0)[0].ending, Ending | None)
assert_type(game.view(regence.BLACK).clocks[regence.WHITE], float)
assert_type(Game.from_json(game.to_json()), Game)
assert_type(can_mate(board, regence.WHITE), bool | None)

for score_sheet in pgn.read_text("1. e4 {[%clk 0:01:00]} e5 *"):
    assert_type(score_sheet.headers["White"], str)
    assert_type(score_sheet.mainline_moves(), list[Move])
    assert_type(score_sheet.variations[0].clock(), float | None)
    assert_type(score_sheet.errors, list[pgn.Issue])
    assert_type(study.opening_of(score_sheet), study.Opening | None)
solution = regence.problems.solve(Board(), "h#1")
assert_type(solution.keys, list[Move])
assert_type(solution.solutions, list[list[Move]])
assert_type(list(pgn.map_games(str, b"1. e4 *")), list[str])
