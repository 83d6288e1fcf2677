"""What each drill's positions look like. White is the stronger side, and its pawn moves up.

A pattern only proposes. `positions.py` drops what is illegal or has the wrong result, and then
reflects the rest. Pawns are on the queen's side here for that reason.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from regence.board.board import Board
from regence.board.piece import BLACK, PAWN, WHITE
from regence.board.squares import (
    A6,
    A8,
    G7,
    H7,
    SQUARES,
    Square,
    square_distance,
    square_file,
    square_rank,
)
from regence.study.endgames.outcomes import FORESIGHT, Outcomes

Placement = list[tuple[str, Square]]  # Each piece is its letter in FEN.


@dataclass(frozen=True)
class Pattern:
    place: Callable[[Random], Placement]
    is_instructive: Callable[[Board, Outcomes], bool]


def _pick(random: Random, files: range, ranks: range) -> Square:
    """Files and ranks count from 0. Those that are off the board are left out."""
    return random.choice(
        [s for s in SQUARES if square_file(s) in files and square_rank(s) in ranks]
    )


def _near(random: Random, centre: Square, least: int, most: int) -> Square:
    return random.choice([s for s in SQUARES if least <= square_distance(s, centre) <= most])


def _lone_king(pieces: str, random: Random) -> Placement:
    white = [(letter, random.choice(SQUARES)) for letter in f"K{pieces}"]
    return [("k", _pick(random, range(2, 6), range(2, 6))), *white]


def _king_and_pawn(random: Random) -> Placement:
    file, rank = random.randint(1, 3), random.randint(1, 4)
    pawn = 8 * rank + file
    defender = _pick(random, range(file - 2, file + 3), range(rank + 1, 8))
    return [("P", pawn), ("K", _near(random, pawn, 1, 2)), ("k", defender)]


def _lucena(random: Random) -> Placement:
    file = random.randint(1, 4)
    cut_off = file + random.choice((1, 1, 2))
    return [
        ("P", 48 + file),
        ("K", 56 + file),
        ("R", 8 * random.randint(0, 2) + cut_off),
        ("k", 8 * random.randint(6, 7) + cut_off + 1),
        ("r", 8 * random.randint(0, 2) + file - 1),
    ]


def _philidor(random: Random) -> Placement:
    file = random.randint(1, 3)
    return [
        ("P", 32 + file),
        ("K", 32 + file + random.choice((-1, 1))),
        ("R", _pick(random, range(8), range(6, 7))),
        ("k", 56 + file),
        ("r", _pick(random, range(8), range(5))),
    ]


def _vancura(random: Random) -> Placement:
    return [
        ("P", A6),
        ("R", A8),
        ("K", _pick(random, range(7), range(1, 5))),
        ("k", random.choice((G7, G7, H7))),
        ("r", _pick(random, range(1, 8), range(5))),
    ]


def _queen_and_pawn(files: tuple[int, ...], random: Random) -> Placement:
    pawn = 8 + random.choice(files)
    return [
        ("p", pawn),
        ("k", _near(random, pawn, 1, 1)),
        ("K", _near(random, pawn, 4, 7)),
        ("Q", _near(random, pawn, 2, 7)),
    ]


def _queen_and_rook(random: Random) -> Placement:
    king = random.choice(SQUARES)
    white = [(letter, random.choice(SQUARES)) for letter in "KQ"]
    return [("k", king), ("r", _near(random, king, 1, 2)), *white]


def _mate_takes(moves: int, board: Board, outcomes: Outcomes) -> bool:
    king = board.king(BLACK)
    assert king is not None
    if any(board.color_at(square) == WHITE for square in board.attacks(king)):
        return False
    length = outcomes.of_position(board).moves_to_mate
    return length is None or length >= moves


def _conversion_takes(plies: range, board: Board, outcomes: Outcomes) -> bool:
    return not board.is_check() and (outcomes.of_position(board).dtz or 0) in plies


def _needs_the_king(board: Board, outcomes: Outcomes) -> bool:
    """Few moves win, and the pawn cannot simply run."""
    winning = outcomes.holding_moves(board, 1)
    return len(winning) <= 2 and board.piece_type_at(winning[0].from_square) != PAWN


def _has_traps(share: float, board: Board, outcomes: Outcomes) -> bool:
    """Plausible moves lose, and the defender cannot simply win the pawn or promote."""
    return outcomes.trap_share(board) >= share and outcomes.gaining_move(board, FORESIGHT) is None


def _reaches_third_rank(board: Board, outcomes: Outcomes) -> bool:
    """The defender's rook can take up its post at once."""
    can_reach = any(
        move.from_square != board.king(BLACK) and square_rank(move.to_square) == 5
        for move in outcomes.holding_moves(board, 0)
    )
    return can_reach and not board.is_check() and _has_traps(0.2, board, outcomes)


def _is_checked(board: Board, outcomes: Outcomes) -> bool:
    return board.is_check() and _has_traps(0.2, board, outcomes)


PATTERNS = {
    "mate-queen": Pattern(partial(_lone_king, "Q"), partial(_mate_takes, 7)),
    "mate-two-rooks": Pattern(partial(_lone_king, "RR"), partial(_mate_takes, 5)),
    "mate-rook": Pattern(partial(_lone_king, "R"), partial(_mate_takes, 12)),
    "mate-two-bishops": Pattern(partial(_lone_king, "BB"), partial(_mate_takes, 14)),
    "mate-bishop-knight": Pattern(partial(_lone_king, "BN"), partial(_mate_takes, 26)),
    "pawn-win": Pattern(_king_and_pawn, _needs_the_king),
    "pawn-draw": Pattern(_king_and_pawn, partial(_has_traps, 0.5)),
    "lucena": Pattern(_lucena, partial(_conversion_takes, range(9, 41))),
    "philidor": Pattern(_philidor, _reaches_third_rank),
    "vancura": Pattern(_vancura, _reaches_third_rank),
    "queen-pawn-win": Pattern(
        partial(_queen_and_pawn, (1, 3)), partial(_conversion_takes, range(13, 61))
    ),
    "queen-rook-pawn-draw": Pattern(partial(_queen_and_pawn, (0,)), _is_checked),
    "queen-bishop-pawn-draw": Pattern(partial(_queen_and_pawn, (2,)), _is_checked),
    "queen-rook": Pattern(_queen_and_rook, partial(_conversion_takes, range(19, 51))),
}
