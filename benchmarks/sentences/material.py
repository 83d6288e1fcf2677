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
from benchmarks.sentences.reading import MOVES, Reading
from benchmarks.sentences.tactics import MAN, check_tactic

_ITEMS = "(?:a|the|two|three|four|five|six|seven|eight) [a-z, ]+?"


def _gap(it: Reading) -> int:
    return it.better.result(it.side) - it.played.result(it.side)


def _weigh(it: Reading, points: int) -> None:
    require(_gap(it) > 0, "the better line comes to no more")
    least = "blunder" if points >= 8 else "mistake" if points >= 3 else "inaccuracy"
    it.require_label(least, f"a loss of {points} points")


def _count(it: Reading, line: Line, side: chess.Color, stop: int, phrase: str) -> Material:
    """The quotation wins exactly that, and the rest of the line gives none of it back."""
    material = Material(phrase)
    require(material.is_exactly(line.balance(side, stop, it.aside)), f"it is not {phrase}")
    require(line.result(side, it.aside) >= material.points, f"{phrase} is not kept")
    return material


def _require_debt(it: Reading, square: int) -> None:
    """To take back, the mover must be behind in the captures that have just been made there."""
    board, debt = it.board.copy(), 0
    while board.move_stack and board.peek().to_square == square:
        move = board.pop()
        victim = victim_square(board, move)
        if victim is None:
            break
        debt += value_at(board, victim) * (-1 if board.turn == it.side else 1)
    require(debt > 0, "there is nothing to take back")


def read_lead(it: Reading, sentence: str) -> str:
    """Checks an opening about a capture that both lines make, and returns the plain sentence."""
    found = re.match(f"(This takes|Both lines take)( back)? ({MAN}), but (?:this )?", sentence)
    if not found:
        return sentence
    square = square_of(it.board, found[3], not it.side)
    if found[1] == "This takes":
        require(it.played.taken_on(square) == 0, "the move does not take it")
        require(it.better.fate(square) is not None, "the better line does not take it")
    else:
        require(it.played.taken_on(square), "the line that was played does not take it there")
        require(it.better.taken_on(square) is not None, "the better line does not take it there")
    if found[2]:
        _require_debt(it, square)
    it.aside = name_at(it.board, square)
    return "This " + sentence[found.end() :]


def _falls_en_prise(line: Line, ply: int, square: int) -> bool:
    return line.taken_on(square, ply) == ply and profit_on(line.boards[ply], square) > 0


def _given_up_in_both(it: Reading) -> int | None:
    """The square of a piece that each move leaves en prise, and each reply takes."""
    square = it.played.moves[1].to_square
    is_lost = all(
        line.taken_on(square) == 1 and _falls_en_prise(line, 1, square)
        for line in (it.played, it.better)
    )
    return square if is_lost and it.board.color_at(square) == it.side else None


def _loses(it: Reading, phrase: str, text: str, other: str | None) -> None:
    loss = _count(it, it.played, not it.side, it.played.quoted(text, 1), phrase)
    anyway = it.better.result(not it.side, it.aside)
    square = _given_up_in_both(it)
    if found := re.fullmatch(f"gives up ({MAN}) too, but gets more for it", other or ""):
        require(square_of(it.board, found[1], it.side) == square, "it is not given up in both")
        require(2 * anyway <= loss.points, "the better line gets too little for it")
    elif other:
        other = other.removeprefix("loses only ")
        less = Material(other)
        stops = range(1, len(it.better.moves) + 1)
        balances = (it.better.balance(not it.side, stop, it.aside) for stop in stops)
        require(any(map(less.is_exactly, balances)), f"the better line does not lose {other}")
        require(less.points == anyway < loss.points, f"the better line does not lose only {other}")
    else:
        require(2 * anyway <= loss.points, "the better line loses much of that too")
        worth = 0 if square is None else value_at(it.board, square)
        is_blamed = worth in loss.values_won and 2 * worth > loss.points
        require(not is_blamed, "the better line gives up the same piece")
    _weigh(it, loss.points)


def _require_en_prise(line: Line, ply: int, square: int, phrase: str) -> None:
    require(_falls_en_prise(line, ply, square), "it is not taken en prise")
    is_won = value_at(line.boards[ply], square) in Material(phrase).values_won
    require(is_won, "it is not what is won")


def _en_prise(
    it: Reading, verb: str, man: str, name: str, phrase: str, text: str, other: str | None
) -> None:
    move, board = it.played.moves[0], it.played.boards[1]
    square = square_of(board, man, it.side)
    is_put = square == move.to_square and not it.board.is_castling(move)
    require(is_put == (verb == "puts"), f"the move is not one that {verb} it there")
    if verb == "takes away the guard of":
        was_guard = move.from_square in it.board.attackers(it.side, square)
        require(was_guard and not board.attackers(it.side, square), "no guard is taken away")
    it.require_side(name, not it.side)
    _loses(it, phrase, text, other)
    _require_en_prise(it.played, 1, square, phrase)
    require(not (is_put and move.promotion), "only a pawn is lost there")
    require(_given_up_in_both(it) is None, "the better move does so too")


def _defended(it: Reading, man: str, name: str, phrase: str, text: str, other: str | None) -> None:
    square = square_of(it.board, "the " + man, not it.side)
    require(it.played.moves[0].to_square == square, "the move does not take it")
    it.require_side(name, not it.side)
    _loses(it, phrase, text, other)
    require(it.played.moves[1].to_square == square, "it is not taken back")


def _allows(
    it: Reading, move: str, tactic: str, phrase: str, text: str | None, other: str | None
) -> None:
    _loses(it, phrase, text or move, other)
    check_tactic(it.played, it.played.ply_of(move, 1), tactic)


def _is_about_to_queen(board: chess.Board, side: chess.Color) -> bool:
    if board.is_check():
        return False
    board = board if board.turn == side else after(board, chess.Move.null())
    promotions = (move for move in board.legal_moves if move.promotion == chess.QUEEN)
    return any(not profit_on(after(board, move), move.to_square) for move in promotions)


def _promotes(it: Reading, verb: str, name: str, text: str) -> None:
    line, other, first = (it.played, it.better, 1) if verb == "lets" else (it.better, it.played, 0)
    kind = chess.PIECE_NAMES.index(name.removeprefix("become a "))
    stop = line.quoted(text, first)
    plies = [ply for ply in range(first, stop, 2) if line.moves[ply].promotion == kind]
    require(plies, f"no pawn can {name}")
    fates = [line.fate(line.moves[ply].to_square, ply + 1) for ply in plies]
    require(any(fate not in range(stop) for fate in fates), "the new piece is taken")
    side = line.boards[first].turn
    require(not _is_about_to_queen(other.end, side), "a pawn is about to queen in the other line")
    for ply in range(first, len(other.moves), 2):
        move = other.moves[ply]
        is_taken = other.fate(move.to_square, ply + 1) is not None
        require(not move.promotion or is_taken, "a pawn promotes in the other line too")
    _weigh(it, min(VALUES[chess.piece_name(kind)] - 1, _gap(it), 3))


def _played_comes_to(it: Reading, result: str, phrase: str | None, text: str | None) -> int:
    """Its points, as in "wins only a pawn (12.Nxe5 Qe7 13.d4)"."""
    stop, points = it.played.quoted(text, 0) if text else 1, 0
    if phrase:
        side = it.side if result == "wins only" else not it.side
        points = _count(it, it.played, side, stop, phrase).points * (1 if side == it.side else -1)
    else:
        balance = it.played.balance(it.side, stop, it.aside)
        require(not sum(VALUES[name] * count for name, count in balance.items()), "no even trade")
        require(any("x" in san for san in it.played.sans[:stop]), "nothing is traded")
    require(it.played.result(it.side, it.aside) == points, "the line comes to something else")
    return points


def _wins_less(
    it: Reading, less: str | None, besides: str, played: str | None, text: str, more: str
) -> None:
    require(bool(besides) == bool(it.aside), "besides what?")
    points = _played_comes_to(it, "wins only", less, played)
    gain = _count(it, it.better, it.side, it.better.quoted(text, 0), more)
    require(gain.points > points, "the better line wins no more")
    _weigh(it, gain.points - points)


def _read_own_result(it: Reading, opening: str) -> None:
    """A move that captures must have its capture accounted for."""
    found = re.fullmatch(rf"(?:only trades|loses ({_ITEMS}))(?: \(({MOVES})\))?, and ", opening)
    require(found or not opening, f"unknown words: {opening}")
    if found:
        _played_comes_to(it, "loses", found[1], found[2])
    is_capture = it.board.is_capture(it.played.moves[0])
    require(found or it.aside or not is_capture, "it says nothing of what the move took")
    is_kept = not it.aside or it.played.result(it.side, it.aside) >= -1
    require(found or is_kept, "it says nothing of what the capture costs")


def _misses(it: Reading, opening: str, phrase: str, as_well: str | None, text: str) -> None:
    _read_own_result(it, opening)
    require(bool(as_well) == bool(it.aside), "as well as what?")
    stop = it.better.quoted(text, 0)
    gain = _count(it, it.better, it.side, stop, phrase)
    require(2 * it.played.result(it.side, it.aside) <= gain.points, "the move wins much of it too")
    both = [
        name_at(it.board, square)
        for square in chess.SquareSet(it.board.occupied_co[not it.side])
        if value_at(it.board, square) in gain.values_won
        and it.better.fate(square) in range(stop)
        and it.played.fate(square) in (range(99) if value_at(it.board, square) > 1 else [0])
    ]
    require(both in ([], [it.aside]), f"the line that was played takes that {' '.join(both)} too")
    _weigh(it, gain.points)


def _misses_tactic(
    it: Reading, opening: str, move: str, tactic: str, phrase: str, text: str | None
) -> None:
    _misses(it, opening, phrase, None, text or move)
    ply = it.better.ply_of(move, 0)
    require(it.better.moves[ply] != it.played.moves[0], "that is the move that was played")
    check_tactic(it.better, ply, tactic)


def _misses_pin(
    it: Reading, opening: str, phrase: str, move: str, tactic: str, text: str | None
) -> None:
    _misses_tactic(it, opening, move, tactic, phrase, text)


def _was_en_prise(it: Reading, man: str, text: str, phrase: str) -> None:
    _misses(it, "", phrase, None, text)
    _require_en_prise(it.better, 0, square_of(it.board, "the " + man, not it.side), phrase)


def _fails_to_take_back(it: Reading, opening: str, text: str) -> None:
    _read_own_result(it, opening)
    require(it.board.move_stack, "there is nothing to take back")
    square = it.board.peek().to_square
    _require_debt(it, square)
    stop = it.better.quoted(text, 0)
    require(it.better.taken_on(square) in range(stop), "that does not take back")
    require(it.played.fate(square) is None, "the line that was played takes back too")
    require(it.better.result(it.side) > 0, "nothing is regained")
    _weigh(it, min(value_at(it.board, square), _gap(it), it.better.result(it.side)))


_ANYWAY = rf"(?:\. The better line (loses only {_ITEMS}|gives up .+))?"
_WINS = rf"(\w+) wins ({_ITEMS}) with ({MOVES}){_ANYWAY}"
_OPENING = "((?:only trades|loses).*, and |)"
SENTENCES: dict[str, Callable[..., None]] = {
    f"This loses ({_ITEMS}): ({MOVES}){_ANYWAY}": _loses,
    f"This (puts|leaves) ({MAN}) en prise: {_WINS}": _en_prise,
    f"This (takes away the guard of) ({MAN}), and leaves it en prise: {_WINS}": _en_prise,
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
