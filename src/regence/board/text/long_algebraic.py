"""Long algebraic notation, which gives both squares."""

import re

from regence.board.board import Board
from regence.board.move import Move

_SAN = re.compile(r"([KQRBN]?)[a-h]?[1-8]?(x?)([a-h][1-8].*)")


def long_form(board: Board, move: Move) -> str:
    san = board.san(move)
    parts = _SAN.fullmatch(san)
    return f"{parts[1]}{move.uci()[:2]}{parts[2] or '-'}{parts[3]}" if parts else san
