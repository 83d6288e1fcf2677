"""What a typed move amounts to, for a player who has no pieces to handle and cannot speak.

One text can stand for several actions of the table. Each is taken only if its checks pass.
"""

from regence.board.errors import IllegalMoveError
from regence.board.piece import Color
from regence.laws.events import Events
from regence.laws.game import Game


def play_typed_move(game: Game, color: Color, text: str, *, at: float | None = None) -> Events:
    """Play the move. Under the Victorian laws, a "+" in it also calls check.

    An illegal move raises its error, as in `Game.move`. But trying to move a piece is touching it,
    so under touch-move the touch is recorded first.
    """
    try:
        events = game.move(color, text, at=at)
    except IllegalMoveError as error:
        if game.refusal("touch", color, at=at) is None:
            for square in error.touched_squares:
                game.touch(color, square, at=at)
        raise
    is_call = game.rules.is_victorian and "+" in text
    if is_call and game.refusal("call_check", color, at=at) is None:  # A false call is ignored.
        events += game.call_check(color, at=at)
    return events
