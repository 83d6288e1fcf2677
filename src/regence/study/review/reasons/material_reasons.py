"""Words the material by which the line that was played differs from the better one.

A sentence counts from the position before the move. If it begins with a capture that both lines
make, it counts the rest without that one, so that neither line is credited for it.
"""

from typing import NamedTuple

from regence.board.board import Board
from regence.board.move import Move
from regence.board.piece import KNIGHT, PAWN, PIECE_NAMES, QUEEN, side_name
from regence.board.squares import Square
from regence.study.review.accuracy import label_for, label_with
from regence.study.review.choice import Choice, Reason
from regence.study.review.differences import Difference, Point, differences
from regence.study.review.material import WORTH, Gain, exchange_on, proof_of, victim_of, worth_at
from regence.study.review.opinions import opinion_on
from regence.study.review.recaptures import captured_on, falls_in_place, is_owed, last_capture
from regence.study.review.tactics import device_in, is_about_to_queen, man_on


class _Words(NamedTuple):
    kind: str
    sentence: str
    points: int
    played: int  # half-moves of each line to show
    best: int


def material_reason(choice: Choice) -> Reason | None:
    before, after = choice.best.score, choice.played.score
    for difference in sorted(differences(choice), key=lambda it: _is_premature(choice, it)):
        words = _words_for(choice, difference)
        if not words or not label_with(before, after, words.points):
            continue
        sentence = words.sentence
        if words.points == 1 and label_for(before, after) == "blunder":
            # A pawn alone seldom makes a blunder.
            sentence += f" {opinion_on(choice, names_reply=False)}"
        better, refutation = choice.best.moves[: words.best], choice.played.moves[: words.played]
        return Reason(words.kind, sentence, better, refutation, words.points)
    return None


def _is_premature(choice: Choice, difference: Difference) -> bool:
    """Whether the better line has yet to make a capture that both lines make."""
    played, best = difference
    shared = [_shared_capture(choice, played.gain, it) is not None for it in best.soon]
    return not shared[0] and any(shared)


def _words_for(choice: Choice, difference: Difference) -> _Words | None:
    played, best = difference.played.gain, difference.best.gain
    lead, shared = "This", _shared_capture(choice, played, best)
    if shared is not None:
        lead = _lead_for(choice, shared)
        played, best = played.without(shared), best.without(shared)
    loss = _loss(choice, difference, lead, -played, best) if played.points < 0 else None
    if best.points <= 0 or not difference.best.keeps(best.points, difference.best.drop):
        return loss
    if loss and -played.points >= best.points - 1:
        return loss
    return _gain(choice, difference, lead, played, best) or loss


def _gain(
    choice: Choice, difference: Difference, lead: str, played: Gain, best: Gain
) -> _Words | None:
    if best.has_promotion:
        return _missed_promotion(choice, difference, lead)
    if played.points > 0:
        return _smaller_gain(choice, difference, lead, played, best)
    if lead != "This":
        return _further_gain(choice, difference, lead, played, best)
    return _missed_gain(choice, difference)


def _shared_capture(choice: Choice, played: Gain, best: Gain) -> Square | None:
    """A piece that the better line wins, if the move takes it or its line takes it back."""
    board = choice.board
    squares = captured_on(board, choice.played.moves[0]), last_capture(board)
    is_recapture = squares[0] is not None and squares[0] == squares[1]
    if played.points == 0 and len(played.taken) == 1 and not is_recapture:
        return None  # it is plainer to call that a trade
    for square in squares:
        if square is not None and square in played.taken and square in best.taken:
            kind = best.taken[square]
            # A piece that moves first may do harm on the way, and is not taken where it is named.
            is_plain = square == squares[0] or all(
                falls_in_place(line.moves, square) for line in (choice.played, choice.best)
            )
            if is_plain and best.wins(kind) and best.points >= WORTH[kind]:
                return square
    return None


def _lead_for(choice: Choice, shared: Square) -> str:
    """The start of a sentence, up to its verb."""
    board, man = choice.board, man_on(choice.board, shared)
    back = " back" if is_owed(board, shared) else ""
    if shared != captured_on(board, choice.played.moves[0]):
        return f"Both lines take{back} {man}, but this"
    return f"This takes{back} {man}, but"


# A line is shown only as far as it still says what the sentence does.


def _while_no_better(point: Point) -> int:
    return point.shown(lambda later: later.points <= point.gain.points)


def _while_no_worse(point: Point) -> int:
    return point.shown(lambda later: later.points >= point.gain.points)


def _while_the_same(point: Point) -> int:
    return point.shown(lambda later: later.points == point.gain.points)


def _as_usual(point: Point) -> int:
    return point.shown(lambda later: True)


def _proof_of_gain(choice: Choice, gain: Gain) -> list[Move]:
    return proof_of(choice.board, choice.best.moves[: gain.plies], choice.board.turn)


def _kind_of(gain: Gain) -> str:
    return "exchange" if str(gain).startswith("the exchange") else "material"


def _promotion(gain: Gain) -> str | None:
    """Its verb, if only the side that gains has promoted."""
    if gain.enemy_promoted:
        return None
    kind = max(gain.promoted.values())
    return "queen" if kind == QUEEN else f"become a {PIECE_NAMES[kind]}"


def _queening(difference: Difference, sentence: str, shown: tuple[int, int]) -> _Words:
    """The sentence names no amount, so the label must also fit what the lines show."""
    points = max(difference.points, min(WORTH[KNIGHT], difference.points_shown(*shown)))
    return _Words("queening", sentence, points, *shown)


def _loss(
    choice: Choice, difference: Difference, lead: str, loss: Gain, other: Gain
) -> _Words | None:
    """`loss` is the opponent's gain, and `other` the mover's in the better line."""
    played, best = difference
    if not played.keeps(loss.points, played.rise):
        return None
    moves = proof_of(choice.board, choice.played.moves[: loss.plies], not choice.board.turn)
    text, enemy = choice.text(moves, 1), side_name(not choice.board.turn)
    shown, tail = (_while_no_better(played), _as_usual(best)), ""
    if loss.has_promotion:
        verb = _promotion(loss)
        if not verb or any(it.enemy_promoted for it in (best.gain, *best.later)):
            return None
        if is_about_to_queen(choice.after(choice.best.moves[: shown[1]]), not choice.board.turn):
            return None
        return _queening(difference, f"{lead} lets a pawn {verb}: {text}.", shown)
    lost_anyway = best.drop - other.points
    can_be_named = other.points < 0 and not other.has_promotion and best.is_final
    if 2 * lost_anyway > loss.points and not can_be_named:
        return None
    if can_be_named and 3 * lost_anyway > loss.points:
        tail = f" The better line loses only {-other}."
        shown = _while_no_better(played), _while_the_same(best)
    given_up = _given_up_in_both(choice, loss)
    if given_up and not tail:
        tail = f" The better line gives up {given_up} too, but gets more for it."
    device = device_in(choice.board, moves, 1, loss.points)
    if not given_up and (words := _hanging(choice, moves, loss, lead)):
        kind, sentence = "en prise", f"{words}: {enemy} wins {loss} with {text}."
    elif device and not (tail and moves[device.ply] in choice.best.moves):
        blow = choice.text(moves, device.ply, device.ply + 1)
        rest = f": {text}" if len(moves) > 2 else ""
        kind = device.kind
        sentence = f"{lead} allows {blow}, {device.words}, and loses {loss}{rest}."
    else:
        kind, sentence = _kind_of(loss), f"{lead} loses {loss}: {text}."
    return _Words(kind, sentence + tail, loss.points, *shown)


def _given_up_in_both(choice: Choice, loss: Gain) -> str | None:
    """The main piece of that loss, if either move leaves it en prise and the reply takes it."""
    board, square = choice.board, choice.played.moves[1].to_square
    kind = board.piece_type_at(square)
    if not kind or board.color_at(square) != board.turn or not loss.wins(kind):
        return None
    if 2 * WORTH[kind] <= loss.points:
        return None
    for line in (choice.played, choice.best):
        is_taken = falls_in_place(line.moves[:2], square)
        if not is_taken or not exchange_on(choice.after(line.moves[:1]), square):
            return None
    return man_on(board, square)


def _hangs(board: Board, capture: Move, gain: Gain) -> bool:
    """Whether the capture makes most of the gain on its square, with no pin to thank."""
    victim, after = victim_of(board, capture), board.copy(stack=False)
    after.push(capture)
    # It may fall in an even trade, while the gain is made elsewhere.
    if not victim or not gain.wins(victim) or board.is_en_passant(capture):
        return False
    net = WORTH[victim] - exchange_on(after, capture.to_square)
    guards = after.attackers(after.turn, capture.to_square)
    return 2 * net > gain.points and not any(after.is_pinned(after.turn, man) for man in guards)


def _hanging(choice: Choice, moves: list[Move], loss: Gain, lead: str) -> str | None:
    board, after = choice.board, choice.after(moves[:1])
    move, capture = moves[0], moves[1]
    square, booty = capture.to_square, WORTH.get(victim_of(board, move) or 0, 0)
    is_new_piece = move.promotion and square == move.to_square  # only a pawn is lost with it
    if is_new_piece or not _hangs(after, capture, loss):
        return None
    man = man_on(after, square)
    if board.is_castling(move):
        return f"{lead} leaves {man} en prise"
    if square != move.to_square:
        was_guarded = move.from_square in board.attackers(board.turn, square)
        if lead == "This" and was_guarded and not after.is_attacked_by(board.turn, square):
            return f"This takes away the guard of {man}, and leaves it en prise"
        return f"{lead} leaves {man} en prise"
    if not booty:
        return f"{lead} puts {man} en prise"
    is_bad_trade = WORTH[after.piece_type_at(square) or PAWN] > booty
    if lead == "This" and is_bad_trade and not board.is_en_passant(move):
        return f"{man_on(board, square).capitalize()} was defended"
    return None


def _missed_promotion(choice: Choice, difference: Difference, lead: str) -> _Words | None:
    played, best = difference
    verb = _promotion(best.gain)
    if not verb or any(it.promoted for it in (played.gain, *played.later)):
        return None
    if is_about_to_queen(choice.after(choice.played.moves[: _as_usual(played)]), choice.board.turn):
        return None
    text = choice.text(_proof_of_gain(choice, best.gain))
    sentence = f"{lead} misses the chance for a pawn to {verb}: {text}."
    return _queening(difference, sentence, (_as_usual(played), _while_no_worse(best)))


def _in_brackets(choice: Choice, played: Gain) -> str:
    moves = proof_of(choice.board, choice.played.moves[: played.plies], None)
    return f" ({choice.text(moves)})" if len(moves) > 1 else ""


def _smaller_gain(
    choice: Choice, difference: Difference, lead: str, less: Gain, more: Gain
) -> _Words | None:
    """Says what each line comes to. The one that was played may also come to nothing."""
    played, best = difference
    if less.has_promotion or less.points < 0 or not played.is_final:
        return None
    besides = "" if lead == "This" else " besides"
    is_capture = choice.board.is_capture(choice.played.moves[0])
    trade = "only trades" if is_capture else "leads only to a trade"
    result = f"wins only {less}{besides}" if less.points else trade
    text = choice.text(_proof_of_gain(choice, more))
    sentence = f"{lead} {result}{_in_brackets(choice, less)}, while {text} wins {more}{besides}."
    shown = _while_the_same(played), _while_no_worse(best)
    return _Words(_kind_of(more), sentence, difference.points, *shown)


def _further_gain(
    choice: Choice, difference: Difference, lead: str, own: Gain, gain: Gain
) -> _Words | None:
    """Both lines take one piece. The better one wins `gain` besides, and the other makes `own`."""
    played, best = difference
    if played.rise > gain.points // 3 or _takes_too(played, gain):
        return None
    text = choice.text(_proof_of_gain(choice, gain))
    shown = played.shown(lambda later: played.gain.points - later.points in (0, 1))
    if own.points < 0:
        # Without its cost, the capture would sound like a gain.
        if own.has_promotion or played.rise:
            return None
        lead = f"{lead} loses {-own}{_in_brackets(choice, own)}, and"
        shown = _while_the_same(played)
    sentence = f"{lead} misses winning {gain} as well with {text}."
    return _Words(_kind_of(gain), sentence, gain.points, shown, _while_no_worse(best))


def _takes_too(played: Point, gain: Gain) -> bool:
    """Whether that line takes a piece that the better one wins. Pawns are traded too often."""
    prizes = {square for square, kind in gain.taken.items() if kind != PAWN and gain.wins(kind)}
    return bool(prizes & played.at(_as_usual(played)).taken.keys())


def _missed_gain(choice: Choice, difference: Difference) -> _Words | None:
    (played, best), board = difference, choice.board
    gain, moves = best.gain, _proof_of_gain(choice, best.gain)
    text, lead, shown = choice.text(moves), "This", _as_usual(played)
    is_capture = board.is_capture(choice.played.moves[0])
    at_once = {captured_on(board, choice.played.moves[0]), last_capture(board)}
    in_both = at_once & gain.taken.keys() & played.soon[-1].taken.keys()
    if in_both or _takes_too(played, gain):
        if not played.gain.taken:
            return None  # a later point of the line has that capture
        return _smaller_gain(choice, difference, lead, played.gain, gain)
    if played.gain.points + played.rise > max(gain.points > 1, gain.points // 3):
        return None
    if is_capture:
        # The move did take something, so the sentence says what became of that.
        if played.gain.has_promotion or played.rise:
            return None
        if played.gain.points == 0 and not played.is_final:
            return None
        result = f"loses {-played.gain}" if played.gain.points else "only trades"
        lead = f"This {result}{_in_brackets(choice, played.gain)}, and"
        shown = _while_the_same(played)
    device = device_in(board, moves, 0, gain.points)
    if _fails_to_take_back(board, moves, played, gain):
        # The sentence names no amount, so the label must also fit what the lines show.
        plies = _while_no_worse(best)
        regained = min(best.at(plies).points, difference.points_shown(shown, plies))
        points = max(gain.points, min(regained, worth_at(board, board.peek().to_square)))
        return _Words("recapture", f"{lead} fails to take back with {text}.", points, shown, plies)
    if _hangs(board, moves[0], gain):
        kind, sentence = "en prise", f"{lead} misses winning {gain} with {text}."
        if not is_capture:
            man = man_on(board, moves[0].to_square)
            sentence = f"{man.capitalize()} was en prise: {text} wins {gain}."
    elif device and moves[device.ply] != choice.played.moves[0]:
        blow = choice.text(moves, device.ply, device.ply + 1)
        rest = f": {text}" if len(moves) > 1 else ""
        kind = device.kind
        sentence = f"{lead} misses {blow}, {device.words}, which wins {gain}{rest}."
        if device.words.endswith("is pinned") or ", which" in device.words:
            sentence = f"{lead} misses winning {gain} with {blow}, {device.words}{rest}."
    else:
        kind, sentence = _kind_of(gain), f"{lead} misses winning {gain} with {text}."
    return _Words(kind, sentence, gain.points, shown, _while_no_worse(best))


def _fails_to_take_back(board: Board, moves: list[Move], played: Point, gain: Gain) -> bool:
    square = last_capture(board)
    if square not in gain.taken or any(square in it.taken for it in (played.gain, *played.later)):
        return False
    if not is_owed(board, square) or not falls_in_place(moves, square):
        return False
    is_all = len(gain.taken) == 1 and not gain.lost
    return is_all or (moves[0].to_square == square and _hangs(board, moves[0], gain))
