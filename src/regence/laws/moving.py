"""Judges moves, touches, illegal attempts and the penalties for them.

Like all the judges, these functions yield events, and the game applies each as it comes. They
refuse only before the first, so a refusal changes nothing.
"""

from collections.abc import Iterator
from dataclasses import replace

from regence.board.board import Board
from regence.board.errors import IllegalMoveError, joined
from regence.board.move import Move
from regence.board.piece import Color, side_name
from regence.board.squares import SQUARE_NAMES, Square, parse_square
from regence.board.text.illegal_moves import man_on
from regence.laws import touch as touching
from regence.laws.clock import plus
from regence.laws.endings import automatic_ending, cite, offence
from regence.laws.errors import RefusedError
from regence.laws.events import Event, choices_of, penalty_of
from regence.laws.kriegspiel import referee
from regence.laws.state import State

_LISTED_MOVES = 8


def require_turn(state: State, color: Color, action: str) -> None:
    if color != state.board.turn:
        raise RefusedError(action, f"it is {side_name(state.board.turn)}'s move")


def _bar_to_both(state: State) -> str:
    if state.paused:
        return "the game is paused"
    return "the arbiter has yet to rule on the appeal" if state.appeal else ""


def bar_to_play(state: State, color: Color) -> str:
    """Why the board is closed to this player, if it is."""
    if bar := _bar_to_both(state):
        return bar
    away = state.clock and state.now < state.clock.away_until[color]
    return f"{side_name(color)} is on leave" if away else ""


def require_play(state: State, color: Color, action: str) -> None:
    if bar := bar_to_play(state, color):
        raise RefusedError(action, bar)


def read_move(board: Board, move: Move | str) -> Move:
    """The legal move, or the board's reason why there is none."""
    text = move if isinstance(move, str) else board.san(move)
    if board.chess960 and text in (others := other_castlings(board)):
        return others[text]
    found = board.parse_san(text)
    if not found:
        raise IllegalMoveError(text, "you cannot pass in chess")
    return found


def other_castlings(board: Board) -> dict[str, Move]:
    """Players move the king onto its rook or to where it will stand. This is the way that is not
    the move's own spelling, where it could mean nothing else.
    """
    others = {}
    for move in filter(
        board.is_castling, board.legal_moves if board.has_castling_rights(board.turn) else ()
    ):
        king, kingside = move.from_square, move.to_square > move.from_square
        files = (2, 6) if board.chess960 else (0, 7)
        other = king & 56 | files[kingside]
        if abs(other - king) > 1 and other != move.to_square:
            others[Move(king, other).uci()] = move
    return others


def require_allowed(state: State, move: Move, action: str) -> None:
    allowed = state.turn.allowed
    if allowed is not None and move.uci() not in allowed:
        raise RefusedError(action, f"{_must_play(state.board, allowed)} ({state.turn.bound_by})")


def move(state: State, color: Color, given: Move | str, conditional: bool) -> Iterator[Event]:
    if bar := _bar_to_both(state) if conditional else bar_to_play(state, color):
        raise RefusedError("move", bar)
    if color != state.board.turn and state.rules.is_victorian and state.rules.penalties:
        yield _out_of_turn(state, color, given)
        return
    require_turn(state, color, "move")
    if state.rules.kriegspiel:
        found = referee.judge(state, given)
        yield (
            found
            if isinstance(found, Event)
            else referee.announced(state, found, played(state, found))
        )
        return
    try:
        legal = read_move(state.board, given)
    except IllegalMoveError as error:
        # The Victorian promotion is no offence: it is just not complete until the piece is named.
        if not state.rules.penalties or (state.rules.is_victorian and error._queening):
            raise
        yield from _illegal(state, color, error)
        return
    require_allowed(state, legal, f"play {state.board.san(legal)}")
    yield played(state, legal)


def played(state: State, move: Move) -> Event:
    """The event for a move that is known to be in order."""
    board, mover = state.board, state.board.turn
    text = f"{side_name(mover)} plays {board.variation_san([move])}"
    charged, clocks = state.clock.after_move(state.now) if state.clock else (0, None)
    board.push(move)
    try:
        ending = automatic_ending(board, state.rules)
        kept_his_man = state.owed is not None and board.color_at(state.owed) == board.turn
        allowed = touching.moves_with(board, state.owed or 0) if kept_his_man else ()
    finally:
        board.pop()
    penalty = state.penalty
    if penalty and penalty.holder != mover:
        choices = {
            name: moves for name, moves in choices_of(penalty).items() if move.uci() not in moves
        }
        penalty = penalty_of(penalty.holder, penalty.ply, choices, penalty.law)
    else:
        penalty = None
    return Event(
        "move",
        mover,
        text,
        "Victorian: moving out of turn" if allowed else "",
        move=move.uci(),
        charged_ms=charged,
        clocks_ms=clocks,
        allowed=allowed or None,
        penalty=penalty,
        ending=ending,
    )


def touch(state: State, color: Color, square: Square, tried: frozenset[Square]) -> Iterator[Event]:
    board = state.board
    if not state.rules.touch_move:
        raise RefusedError("touch a man", "this game is not played touch-move")
    require_play(state, color, "touch a man")
    require_turn(state, color, "touch a man")
    if not board.piece_at(square):
        raise RefusedError("touch a man", f"there is none on {SQUARE_NAMES[square]}")
    if tried and board.color_at(square) != color:
        raise RefusedError("touch a man", "only one's own man can be tried on other squares")
    if state.turn.adjusting and not tried:
        text = f"{side_name(color)} adjusts the {man_on(board, square)}."
        yield Event(
            "adjust", color, text, cite(state.rules, "4.2.1", "j'adoube"), squares=(square,)
        )
        return
    yield _handled(
        state,
        Event(
            "touch",
            color,
            f"{side_name(color)} touches the {man_on(board, square)}.",
            squares=(square,),
        ),
        tried,
    )


def adjust(state: State, color: Color) -> Iterator[Event]:
    if not state.rules.touch_move:
        raise RefusedError("adjust a man", "this game is not played touch-move")
    require_play(state, color, "adjust a man")
    require_turn(state, color, "adjust a man")
    yield Event(
        "adjust",
        color,
        f"{side_name(color)} says j'adoube.",
        cite(state.rules, "4.2.1", "j'adoube"),
    )


def call_check(state: State, color: Color) -> Iterator[Event]:
    if color == state.board.turn or not state.board.is_check():
        raise RefusedError("call check", f"{side_name(not color)} is not in check")
    if state.turn.check_called:
        raise RefusedError("call check", "it has been called")
    yield Event("check", color, f"{side_name(color)} calls check.")


def choose_penalty(state: State, color: Color, choice: str) -> Iterator[Event]:
    penalty, action = state.penalty, "enforce a penalty"
    require_play(state, color, action)
    if not penalty or penalty.holder != color:
        raise RefusedError(
            action, f"none is open to {side_name(color)}; one lapses when he moves or touches a man"
        )
    if choice not in penalty.choices:
        raise RefusedError(action, f"the choices are {', '.join(penalty.choices)}")
    demand = f"{side_name(color)} enforces the penalty: {side_name(not color)}"
    if penalty.ply > len(state.plies):
        text = f"{demand} must play the {man_on(state.board, parse_square(choice))} next."
        yield Event("penalty", color, text, penalty.law, squares=(parse_square(choice),))
        return
    board, clocks = state.board.copy(stack=1), None
    retracted = len(state.plies) - penalty.ply
    if retracted:
        board.pop()
        demand += " takes the move back and"
        # The offender is not given back the time that he spent.
        if undone := state.clocks_without(1):
            clocks = plus(undone, not color, -min(undone[not color], state.plies[-1].charged_ms))
    allowed = choices_of(penalty)[choice]
    text = f"{demand} must play {_either(board, allowed)}."
    yield Event(
        "penalty", color, text, penalty.law, plies=retracted, clocks_ms=clocks, allowed=allowed
    )


def _illegal(state: State, color: Color, error: IllegalMoveError) -> Iterator[Event]:
    text = f"{side_name(color)} tries an {error}."
    attempt = Event("illegal move", color, text, squares=error._touched)
    if state.rules.is_victorian:
        yield replace(_handled(state, attempt, frozenset()), law="Victorian: illegal moves")
        return
    words, clocks, ending = offence(state, color)
    attempt = replace(attempt, text=text + words, clocks_ms=clocks, ending=ending)
    queening, allowed = error._queening, state.turn.allowed
    if ending or not queening or (allowed is not None and queening.uci() not in allowed):
        yield replace(_handled(state, attempt, frozenset()), law="FIDE 7.5")
    else:
        yield replace(attempt, text=f"{attempt.text} The pawn becomes a queen.", law="FIDE 7.5.2")
        yield played(state, queening)


def _handled(state: State, event: Event, tried: frozenset[Square]) -> Event:
    """`event` with the duty that its touches bring."""
    allowed, penalty = touching.bind(state, event.squares, tried)
    text = event.text
    if allowed is not None and not event.ending:
        text += f" {_must_play(state.board, allowed)}."
    if penalty:
        text += (
            f" {side_name(penalty.holder)} may enforce a penalty: {' or '.join(penalty.choices)}."
        )
    law = touching.VICTORIAN_LAW if state.rules.is_victorian else touching.FIDE_LAW
    return replace(event, text=text, law=law, allowed=allowed, penalty=penalty)


def _out_of_turn(state: State, color: Color, given: Move | str) -> Event:
    board = state.board.copy(stack=False)
    if isinstance(given, str) and not board.is_check():
        board.push(Move.null())
        given = read_move(board, given)
    square = given.from_square if isinstance(given, Move) and given else None
    if square is None or board.color_at(square) != color or state.penalty or state.owed is not None:
        raise RefusedError("move", f"it is {side_name(not color)}'s move")
    law, man = "Victorian: moving out of turn", man_on(board, square)
    text = f"{side_name(color)} moves the {man} out of turn, and puts it back."
    text += f" {side_name(not color)} may enforce a penalty: {SQUARE_NAMES[square]}."
    return Event(
        "out of turn",
        color,
        text,
        law,
        squares=(square,),
        penalty=penalty_of(not color, len(state.plies) + 1, {SQUARE_NAMES[square]: ()}, law),
    )


def _must_play(board: Board, allowed: tuple[str, ...]) -> str:
    return f"{side_name(board.turn)} must play {_either(board, allowed)}"


def _either(board: Board, allowed: tuple[str, ...]) -> str:
    moves = [Move.from_uci(uci) for uci in allowed]
    man = moves[0].from_square
    if len(moves) > _LISTED_MOVES and set(allowed) == set(touching.moves_with(board, man)):
        return f"the {man_on(board, man)}"
    return joined(sorted(map(board.san, moves)))
