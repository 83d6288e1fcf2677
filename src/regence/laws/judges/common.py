"""The checks that many actions share, and how a law is cited."""

from regence.board.piece import BLACK, WHITE, Color, side_name
from regence.laws.errors import RefusedError
from regence.laws.rules import Rules
from regence.laws.state import State
from regence.support.messages import Message

# A front asks after every move what each player may do, so the usual reasons are made only once.
NO_CLOCK = Message("no_clock", "this game has no clock")
_PAUSED = Message("game_paused", "the game is paused")
_APPEAL_PENDING = Message("appeal_pending", "the arbiter has yet to rule on the appeal")
_TO_MOVE = tuple(
    Message("not_your_turn", "it is {player}'s move", player=side_name(color))
    for color in (BLACK, WHITE)
)


def cite(rules: Rules, article: str, victorian: str) -> str:
    """FIDE's laws are cited by article, and the Victorian ones by subject."""
    return f"Victorian: {victorian}" if rules.is_victorian else f"FIDE {article}"


def require(action: str, refusal: Message | None) -> None:
    """Raise the result of a check, if it failed."""
    if refusal:
        raise RefusedError(action, refusal)


def check_not_over(state: State) -> Message | None:
    if state.ending:
        return Message("game_over", "the game is over. {reason}", reason=state.ending.message)
    return None


def check_turn(state: State, color: Color) -> Message | None:
    return None if color == state.board.turn else _TO_MOVE[state.board.turn]


def check_not_stopped(state: State, color: Color) -> Message | None:
    if state.paused:
        return _PAUSED
    return _APPEAL_PENDING if state.appeal else None


def check_in_play(state: State, color: Color) -> Message | None:
    """Play is not stopped, and this player is not on leave."""
    if state.paused or state.appeal:
        return check_not_stopped(state, color)
    if state.is_on_leave(color):
        return Message("player_on_leave", "{player} is on leave", player=side_name(color))
    return None


def check_clock(state: State, color: Color) -> Message | None:
    return None if state.clock else NO_CLOCK


def check_revocable(state: State, color: Color | None = None) -> Message | None:
    if not state.is_irrevocable:
        return None
    name = "Kriegspiel" if state.rules.kriegspiel else "bughouse"
    return Message("not_in_this_variant", "{variant} does not allow that", variant=name)
