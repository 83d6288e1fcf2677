"""Sentences about material. Each must be true of its line, and untrue of the other one."""

import re
from collections.abc import Callable

import chess

from benchmarks.sentences.lines import (
    VALUES,
    Line,
    Material,
    after,
    name_at,
    profit_on,
    require,
    square_of,
    value_at,
    victim_square,
)
from benchmarks.sentences.note import MOVES, Note
from benchmarks.sentences.tactics import PIECE, check_tactic

_ITEMS = "(?:a|the|two|three|four|five|six|seven|eight) [a-z, ]+?"


def _material_gap(note: Note) -> int:
    return note.better.result(note.side) - note.played.result(note.side)


def _require_label_for(note: Note, points: int) -> None:
    require(_material_gap(note) > 0, "the better line comes to no more")
    least = "inaccuracy"
    if points >= 3:
        least = "blunder" if points >= 8 else "mistake"
    note.require_label(least, f"a loss of {points} points")


def _require_material(
    note: Note, line: Line, side: chess.Color, stop: int, phrase: str
) -> Material:
    """The quotation wins exactly that, and the rest of the line gives none of it back."""
    material = Material(phrase)
    require(
        material.is_exactly(line.balance(side, stop, note.shared_capture)), f"it is not {phrase}"
    )
    require(line.result(side, note.shared_capture) >= material.points, f"{phrase} is not kept")
    return material


def _require_debt(note: Note, square: int) -> None:
    """To take back, the mover must be behind in the captures that have just been made there."""
    board, debt = note.board.copy(), 0
    while board.move_stack and board.peek().to_square == square:
        move = board.pop()
        victim = victim_square(board, move)
        if victim is None:
            break
        debt += value_at(board, victim) * (-1 if board.turn == note.side else 1)
    require(debt > 0, "there is nothing to take back")


def read_lead(note: Note, sentence: str) -> str:
    """Checks an opening about a capture that both lines make, and returns the plain sentence."""
    found = re.match(f"(This takes|Both lines take)( back)? ({PIECE}), but (?:this )?", sentence)
    if not found:
        return sentence
    square = square_of(note.board, found[3], not note.side)
    if found[1] == "This takes":
        require(note.played.taken_on(square) == 0, "the move does not take it")
        require(note.better.capture_ply(square) is not None, "the better line does not take it")
    else:
        require(note.played.taken_on(square), "the line that was played does not take it there")
        require(note.better.taken_on(square) is not None, "the better line does not take it there")
    if found[2]:
        _require_debt(note, square)
    note.shared_capture = name_at(note.board, square)
    return "This " + sentence[found.end() :]


def _falls_en_prise(line: Line, ply: int, square: int) -> bool:
    return line.taken_on(square, ply) == ply and profit_on(line.boards[ply], square) > 0


def _given_up_in_both(note: Note) -> int | None:
    """The square of a piece that each move leaves en prise, and each reply takes."""
    square = note.played.moves[1].to_square
    is_lost = all(
        line.taken_on(square) == 1 and _falls_en_prise(line, 1, square)
        for line in (note.played, note.better)
    )
    return square if is_lost and note.board.color_at(square) == note.side else None


def _loses(note: Note, phrase: str, text: str, other: str | None) -> None:
    loss = _require_material(note, note.played, not note.side, note.played.quoted(text, 1), phrase)
    anyway = note.better.result(not note.side, note.shared_capture)
    square = _given_up_in_both(note)
    if found := re.fullmatch(f"gives up ({PIECE}) too, but gets more for it", other or ""):
        require(square_of(note.board, found[1], note.side) == square, "it is not given up in both")
        require(2 * anyway <= loss.points, "the better line gets too little for it")
    elif other:
        other = other.removeprefix("loses only ")
        less = Material(other)
        stops = range(1, len(note.better.moves) + 1)
        balances = (note.better.balance(not note.side, stop, note.shared_capture) for stop in stops)
        require(any(map(less.is_exactly, balances)), f"the better line does not lose {other}")
        require(less.points == anyway < loss.points, f"the better line does not lose only {other}")
    else:
        require(2 * anyway <= loss.points, "the better line loses much of that too")
        worth = 0 if square is None else value_at(note.board, square)
        is_blamed = worth in loss.values_won and 2 * worth > loss.points
        require(not is_blamed, "the better line gives up the same piece")
    _require_label_for(note, loss.points)


def _require_en_prise(line: Line, ply: int, square: int, phrase: str) -> None:
    require(_falls_en_prise(line, ply, square), "it is not taken en prise")
    is_won = value_at(line.boards[ply], square) in Material(phrase).values_won
    require(is_won, "it is not what is won")


def _en_prise(
    note: Note, verb: str, piece: str, name: str, phrase: str, text: str, other: str | None
) -> None:
    move, board = note.played.moves[0], note.played.boards[1]
    square = square_of(board, piece, note.side)
    is_put = square == move.to_square and not note.board.is_castling(move)
    require(is_put == (verb == "puts"), f"the move is not one that {verb} it there")
    if verb == "takes away the guard of":
        was_guard = move.from_square in note.board.attackers(note.side, square)
        require(was_guard and not board.attackers(note.side, square), "no guard is taken away")
    note.require_side(name, not note.side)
    _loses(note, phrase, text, other)
    _require_en_prise(note.played, 1, square, phrase)
    require(not (is_put and move.promotion), "only a pawn is lost there")
    require(_given_up_in_both(note) is None, "the better move does so too")


def _defended(note: Note, piece: str, name: str, phrase: str, text: str, other: str | None) -> None:
    square = square_of(note.board, "the " + piece, not note.side)
    require(note.played.moves[0].to_square == square, "the move does not take it")
    note.require_side(name, not note.side)
    _loses(note, phrase, text, other)
    require(note.played.moves[1].to_square == square, "it is not taken back")


def _allows(
    note: Note, move: str, tactic: str, phrase: str, text: str | None, other: str | None
) -> None:
    _loses(note, phrase, text or move, other)
    check_tactic(note.played, note.played.ply_of(move, 1), tactic)


def _is_about_to_queen(board: chess.Board, side: chess.Color) -> bool:
    if board.is_check():
        return False
    board = board if board.turn == side else after(board, chess.Move.null())
    promotions = (move for move in board.legal_moves if move.promotion == chess.QUEEN)
    return any(not profit_on(after(board, move), move.to_square) for move in promotions)


def _promotes(note: Note, verb: str, name: str, text: str) -> None:
    line, other, first = (
        (note.played, note.better, 1) if verb == "lets" else (note.better, note.played, 0)
    )
    kind = chess.PIECE_NAMES.index(name.removeprefix("become a "))
    stop = line.quoted(text, first)
    plies = [ply for ply in range(first, stop, 2) if line.moves[ply].promotion == kind]
    require(plies, f"no pawn can {name}")
    fates = [line.capture_ply(line.moves[ply].to_square, ply + 1) for ply in plies]
    require(any(capture_ply not in range(stop) for capture_ply in fates), "the new piece is taken")
    side = line.boards[first].turn
    require(not _is_about_to_queen(other.end, side), "a pawn is about to queen in the other line")
    for ply in range(first, len(other.moves), 2):
        move = other.moves[ply]
        is_taken = other.capture_ply(move.to_square, ply + 1) is not None
        require(not move.promotion or is_taken, "a pawn promotes in the other line too")
    _require_label_for(note, min(VALUES[chess.piece_name(kind)] - 1, _material_gap(note), 3))


def _played_comes_to(note: Note, result: str, phrase: str | None, text: str | None) -> int:
    """Its points, as in "wins only a pawn (12.Nxe5 Qe7 13.d4)"."""
    stop, points = note.played.quoted(text, 0) if text else 1, 0
    if phrase:
        side = note.side if result == "wins only" else not note.side
        points = _require_material(note, note.played, side, stop, phrase).points * (
            1 if side == note.side else -1
        )
    else:
        balance = note.played.balance(note.side, stop, note.shared_capture)
        require(not sum(VALUES[name] * count for name, count in balance.items()), "no even trade")
        require(any("x" in san for san in note.played.sans[:stop]), "nothing is traded")
    require(
        note.played.result(note.side, note.shared_capture) == points,
        "the line comes to something else",
    )
    return points


def _wins_less(
    note: Note, less: str | None, besides: str, played: str | None, text: str, more: str
) -> None:
    require(bool(besides) == bool(note.shared_capture), "besides what?")
    points = _played_comes_to(note, "wins only", less, played)
    gain = _require_material(note, note.better, note.side, note.better.quoted(text, 0), more)
    require(gain.points > points, "the better line wins no more")
    _require_label_for(note, gain.points - points)


def _read_own_result(note: Note, opening: str) -> None:
    """A move that captures must have its capture accounted for."""
    found = re.fullmatch(rf"(?:only trades|loses ({_ITEMS}))(?: \(({MOVES})\))?, and ", opening)
    require(found or not opening, f"unknown words: {opening}")
    if found:
        _played_comes_to(note, "loses", found[1], found[2])
    is_capture = note.board.is_capture(note.played.moves[0])
    require(found or note.shared_capture or not is_capture, "it says nothing of what the move took")
    is_kept = not note.shared_capture or note.played.result(note.side, note.shared_capture) >= -1
    require(found or is_kept, "it says nothing of what the capture costs")


def _misses(note: Note, opening: str, phrase: str, as_well: str | None, text: str) -> None:
    _read_own_result(note, opening)
    require(bool(as_well) == bool(note.shared_capture), "as well as what?")
    stop = note.better.quoted(text, 0)
    gain = _require_material(note, note.better, note.side, stop, phrase)
    require(
        2 * note.played.result(note.side, note.shared_capture) <= gain.points,
        "the move wins much of it too",
    )
    both = [
        name_at(note.board, square)
        for square in chess.SquareSet(note.board.occupied_co[not note.side])
        if value_at(note.board, square) in gain.values_won
        and note.better.capture_ply(square) in range(stop)
        and note.played.capture_ply(square)
        in (range(99) if value_at(note.board, square) > 1 else [0])
    ]
    require(
        both in ([], [note.shared_capture]),
        f"the line that was played takes that {' '.join(both)} too",
    )
    _require_label_for(note, gain.points)


def _misses_tactic(
    note: Note, opening: str, move: str, tactic: str, phrase: str, text: str | None
) -> None:
    _misses(note, opening, phrase, None, text or move)
    ply = note.better.ply_of(move, 0)
    require(note.better.moves[ply] != note.played.moves[0], "that is the move that was played")
    check_tactic(note.better, ply, tactic)


def _misses_pin(
    note: Note, opening: str, phrase: str, move: str, tactic: str, text: str | None
) -> None:
    _misses_tactic(note, opening, move, tactic, phrase, text)


def _was_en_prise(note: Note, piece: str, text: str, phrase: str) -> None:
    _misses(note, "", phrase, None, text)
    _require_en_prise(note.better, 0, square_of(note.board, "the " + piece, not note.side), phrase)


def _fails_to_take_back(note: Note, opening: str, text: str) -> None:
    _read_own_result(note, opening)
    require(note.board.move_stack, "there is nothing to take back")
    square = note.board.peek().to_square
    _require_debt(note, square)
    stop = note.better.quoted(text, 0)
    require(note.better.taken_on(square) in range(stop), "that does not take back")
    require(note.played.capture_ply(square) is None, "the line that was played takes back too")
    require(note.better.result(note.side) > 0, "nothing is regained")
    _require_label_for(
        note, min(value_at(note.board, square), _material_gap(note), note.better.result(note.side))
    )


_ANYWAY = rf"(?:\. The better line (loses only {_ITEMS}|gives up .+))?"
_WINS = rf"(\w+) wins ({_ITEMS}) with ({MOVES}){_ANYWAY}"
_OPENING = "((?:only trades|loses).*, and |)"
SENTENCES: dict[str, Callable[..., None]] = {
    f"This loses ({_ITEMS}): ({MOVES}){_ANYWAY}": _loses,
    f"This (puts|leaves) ({PIECE}) en prise: {_WINS}": _en_prise,
    f"This (takes away the guard of) ({PIECE}), and leaves it en prise: {_WINS}": _en_prise,
    rf"The (\w+ on \w\w) was defended: {_WINS}": _defended,
    rf"This allows (\S+), (.+), and loses ({_ITEMS})(?:: ({MOVES}))?{_ANYWAY}": _allows,
    rf"This (lets) a pawn (queen|become a \w+): ({MOVES})": _promotes,
    rf"This (misses) the chance for a pawn to (queen|become a \w+): ({MOVES})": _promotes,
    f"This (?:only trades|leads only to a trade|wins only ({_ITEMS}))( besides|)"
    rf"(?: \(({MOVES})\))?, while ({MOVES}) wins ({_ITEMS})\2": _wins_less,
    f"This {_OPENING}misses winning ({_ITEMS})( as well)? with ({MOVES})": _misses,
    rf"This {_OPENING}misses (\S+), (.+), which wins ({_ITEMS})(?:: ({MOVES}))?": _misses_tactic,
    rf"This {_OPENING}misses winning ({_ITEMS}) with (\S+), (.+?)(?:: ({MOVES}))?": _misses_pin,
    rf"The (\w+ on \w\w) was en prise: ({MOVES}) wins ({_ITEMS})": _was_en_prise,
    f"This {_OPENING}fails to take back with ({MOVES})": _fails_to_take_back,
}
