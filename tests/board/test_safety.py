"""No call from Python may crash the interpreter or corrupt a board."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from regence import Board, ChessError, Move
from tests.helpers import KIWIPETE, run


@pytest.mark.parametrize("step", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_every_method_with_unsuitable_arguments(step):
    done = run(
        sys.executable, "-X", "faulthandler", "-m", "tests.abuse", step, PYTHONMALLOC="debug"
    )
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 100_000


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: Board().piece_at(64), ValueError),
        (lambda: Board().piece_at(-1), ValueError),
        (lambda: Board().piece_at(2.7), TypeError),
        (lambda: Board().king("black"), TypeError),
        (lambda: Board().push("e2e4"), TypeError),
        (lambda: Board().push(None), TypeError),
        (lambda: Board().perft(-1), ValueError),
        (lambda: Board(b"8/8"), TypeError),
        (lambda: Board(None), TypeError),
        (lambda: Board.from_chess960_pos(960), ValueError),
        (lambda: Move(0, 64), ValueError),
    ],
)
def test_nothing_is_silently_coerced(call, error):
    with pytest.raises(error):
        call()


def test_numpy_values_are_accepted():
    board = Board(np.str_(KIWIPETE))
    board.push_san(np.str_("O-O"))
    assert board.piece_at(np.uint8(6)).symbol() == "K"
    assert board.king(np.True_) == 6


@pytest.mark.parametrize("count", [5000, pytest.param(20_000, marks=pytest.mark.slow)])
def test_mangled_text_is_read_or_refused(count):
    rng, read = random.Random(0), 0

    def mangle(text):
        letters = list(text)
        for _ in range(rng.randint(1, 3)):
            index = rng.randrange(len(letters) + 1)
            letters[index : index + rng.randint(0, 2)] = rng.choices(
                'KkQNPpab18/ -=@xO0w;"\0é', k=rng.randint(0, 2)
            )
        return "".join(letters)

    for _ in range(count):
        try:
            board, _ = Board.from_epd(
                mangle(f'{KIWIPETE} bm O-O; id "x";'),
                variant=rng.choice(["standard", "chess960"]),
            )
            assert Board(board.fen(), variant=board.variant) == board
            board.push_san(mangle(rng.choice(["O-O-O", "Ne5xf7+", "dxe6", "a2a4"])))
            read += 1
        except ChessError:
            pass
    assert read > count / 400


def test_a_board_may_change_while_it_is_counted():
    board = Board()
    with ThreadPoolExecutor(1) as pool:
        counting = pool.submit(lambda: {board.perft(4) for _ in range(50)})
        while not counting.done():
            for _ in range(300):
                board.push(Move.null())
            board.reset()
    assert counting.result() == {197281}
