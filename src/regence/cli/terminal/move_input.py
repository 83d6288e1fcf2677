"""Finds moves in a typed line, as loosely as people write them."""

import re
from collections.abc import Callable

from regence import SQUARE_NAMES, Board, ChessError, InvalidMoveError, Move
from regence.laws.move_parsing import read_move

_MOVE_NUMBER = re.compile(r"[1-9][0-9]{0,2}|[0-9]*[.…]+|1-0|0-1|1/2-1/2|½-½|\*")
_PROMOTION = re.compile("(?i)=?[qrbnk][+#]?")


def split_words(line: str) -> list[str]:
    """The moves, move numbers and commands on a line."""
    line = re.sub(r"(?i)\be\. ?p\.?|[,;\x1a]", " ", line)
    return re.sub(r"(?<!\S)([0-9]*[.…]+)", r"\1 ", line).split()


def is_move_number(word: str) -> bool:
    """Whether it is a move number or a result, as a pasted game has them."""
    return bool(_MOVE_NUMBER.fullmatch(word))


def take_move(
    board: Board, words: list[str], parse: Callable[[Board, str], Move | None] = read_move
) -> str:
    """Remove the move that `words` start with, and return it in the case that fits best.

    Only `parse` looks at the opponent's pieces, so this tells a player nothing that is hidden.
    """
    text = words.pop(0)
    # "e2 e4" is one move, since no pawn can go to a square that its own side holds.
    square = text.lower()
    is_origin = square in SQUARE_NAMES and board.color_at(SQUARE_NAMES.index(square)) == board.turn
    if is_origin and words and words[0][:2].lower() in SQUARE_NAMES:
        text += words.pop(0)
    if text[-1] in "18" and words and _PROMOTION.fullmatch(words[0]):
        text += words.pop(0)

    spellings = _spellings(text)
    well_formed = []
    for spelling in [text, *spellings]:
        try:
            if parse(board, spelling):
                return spelling
        except InvalidMoveError:
            continue
        except ChessError:
            pass
        well_formed.append(spelling)
    return next((spelling for spelling in spellings if spelling in well_formed), text)


def _spellings(text: str) -> list[str]:
    """The cases to try, in the order of preference for explaining an illegal move."""
    if re.match("B[^1-8]", text) and text != text.upper():
        return [text]  # "Bxc3" means the bishop, even when only the b-pawn can capture.
    if re.match("b[a-h]", text):
        return [text.capitalize(), text]  # If neither is legal, "bc4" meant the bishop.
    return [text, text.capitalize(), text.lower()]
