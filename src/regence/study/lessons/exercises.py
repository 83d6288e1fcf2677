"""Judges a learner's answers to an exercise, by the rules themselves."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.board.move import Move
from regence.board.piece import PAWN, PIECE_NAMES, Piece
from regence.board.setup import Setup
from regence.board.squares import A8, SQUARE_NAMES, Square, parse_square
from regence.laws.moving import other_castlings, read_move
from regence.notation.diagrams.draw import reach
from regence.study.lessons.texts import Exercise

BestMove = Callable[[Board], Move]

_GOALS: dict[str, Callable[[Board], bool]] = {
    "check": Board.is_check,
    "mate": Board.is_checkmate,
    "stalemate": Board.is_stalemate,
    "legal": lambda board: True,
}


@dataclass(frozen=True)
class Progress:
    """`answers` are those that stand, with the replies. A wrong one is left out."""

    fen: str
    answers: list[str]
    status: Literal["open", "wrong", "solved", "failed"] = "open"
    text: str = ""
    legal: list[str] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)
    last: str | None = None
    check: bool = False
    hint: str | None = None
    hint_text: str = ""


def judge(exercise: Exercise, answers: Sequence[str], best_move: BestMove) -> Progress:
    if exercise.kind in ("move", "play"):
        progress = _moves(exercise, answers, best_move)
    else:
        progress = {"squares": _squares, "tour": _tour, "quiz": _quiz}[exercise.kind](
            exercise, answers
        )
    if progress.status in ("solved", "failed"):
        text = exercise.done if progress.status == "solved" else progress.text
        return replace(progress, text=text, legal=[], hint=None)
    return replace(progress, hint_text=_spelt(exercise, progress.hint or ""))


def _spelt(exercise: Exercise, hint: str) -> str:
    if exercise.kind in ("squares", "quiz"):
        return f"Try {hint}."
    promotion = Move.from_uci(hint).promotion
    choice = f", and choose the {PIECE_NAMES[promotion]}" if promotion else ""
    return f"Try {hint[:2]} to {hint[2:4]}{choice}."


def _quiz(exercise: Exercise, answers: Sequence[str]) -> Progress:
    fen, last = exercise.fen, None
    if exercise.before:
        board = _start(exercise)
        fen, last = board.fen(), board.peek().uci()
    progress = Progress(fen, [], last=last, hint=exercise.solution)
    if not answers:
        return progress
    if answers[-1] == exercise.solution:
        return replace(progress, answers=[exercise.solution], status="solved")
    return replace(progress, status="wrong", text=exercise.wrong or "No. Look again.")


def _squares(exercise: Exercise, answers: Sequence[str]) -> Progress:
    men, wanted = Setup(exercise.fen), exercise.solution.split()
    found = [name for name in dict.fromkeys(answers) if name in wanted]
    for name in found if exercise.man else ():
        men.pieces[parse_square(name)] = Piece.from_symbol(exercise.man)
    missing = [name for name in wanted if name not in found]
    stars = [] if exercise.man else found
    progress = Progress(men.fen(), found, stars=stars, hint="".join(missing[:1]))
    if answers and answers[-1] not in wanted:
        name = SQUARE_NAMES[parse_square(answers[-1])]
        return replace(progress, status="wrong", text=f"That is {name}. {exercise.wrong}".strip())
    return progress if missing else replace(progress, status="solved")


def _tour(exercise: Exercise, answers: Sequence[str]) -> Progress:
    men, stars, stood, fault = Setup(exercise.fen), exercise.stars.split(), list[str](), ""
    taught = men.pieces[parse_square(exercise.solution[:2])]
    for uci in answers:
        move = Move.from_uci(uci)
        if move not in _tour_moves(men, taught):
            fault = _tour_fault(exercise, men.pieces.get(move.from_square), taught)
            break
        men = _moved(men, move)
        stars, stood = [star for star in stars if star != uci[2:]], [*stood, uci]
    legal = [move.uci() for move in _tour_moves(men, taught)]
    hint = _first_step(men, taught, frozenset(map(parse_square, stars))) if stars else None
    progress = Progress(men.fen(), stood, "open", "", legal, stars, "".join(stood[-1:]), hint=hint)
    if not stars:
        return replace(progress, status="solved")
    if hint is None:
        return replace(progress, status="failed", text="A pawn cannot go back for a star.")
    return replace(progress, status="wrong", text=fault) if fault else progress


def _tour_moves(men: Setup, taught: Piece) -> list[Move]:
    return [
        Move(origin, target)
        for origin, man in men.pieces.items()
        if man == taught
        for target in sorted(reach(men, origin, "standard"))
        if man.piece_type != PAWN or target < A8  # promotion has a lesson of its own
    ]


def _tour_fault(exercise: Exercise, moved: Piece | None, taught: Piece) -> str:
    name = PIECE_NAMES[taught.piece_type]
    if moved != taught:
        return f"Move only the {name} in this exercise."
    return f"A {name} cannot go there. {exercise.wrong}".strip()


def _moved(men: Setup, move: Move) -> Setup:
    after = Setup(men.fen())
    after.pieces[move.to_square] = after.pieces.pop(move.from_square)
    return after


def _first_step(men: Setup, taught: Piece, stars: frozenset[Square]) -> str | None:
    """Of a shortest way to all the stars. None if there is no way."""
    ways = deque([(men, stars, "")])
    seen = set()
    while ways:
        men, stars, first = ways.popleft()
        for move in _tour_moves(men, taught):
            left = stars - {move.to_square}
            if not left:
                return first or move.uci()
            standing = frozenset(men.pieces) - {move.from_square} | {move.to_square}
            if (standing, left) not in seen:
                seen.add((standing, left))
                ways.append((_moved(men, move), left, first or move.uci()))
    return None


def _start(exercise: Exercise) -> Board:
    board = Board(exercise.fen)
    for san in exercise.before.split():
        board.push_san(san)
    return board


def _moves(exercise: Exercise, answers: Sequence[str], best_move: BestMove) -> Progress:
    board, solution, stood, fault = _start(exercise), exercise.solution.split(), list[str](), ""
    learner, is_free = board.turn, exercise.kind == "play"
    for text in answers[: 2 * exercise.within if is_free else len(solution)]:
        try:
            move = read_move(board, text)
        except ChessError as error:
            fault = f"That cannot be played: {error.reason}."
            break
        if not is_free and (fault := _fault(exercise, board, move, solution[len(stood) :])):
            break
        board.push(move)
        stood.append(move.uci())

    def next_move() -> Move:
        return best_move(board) if is_free else board.parse_san(solution[len(stood)])

    is_over = board.is_game_over() or len(stood) >= (
        2 * exercise.within - 1 if is_free else len(solution)
    )
    if not is_over and board.turn != learner:
        stood.append((reply := next_move()).uci())
        board.push(reply)
        is_over = is_free and board.is_game_over()
    progress = Progress(
        board.fen(),
        stood,
        "wrong" if fault else "open",
        fault or (_moves_left(exercise.within - len(stood) // 2) if is_free and stood else ""),
        [*(move.uci() for move in board.legal_moves), *other_castlings(board)],
        last=board.peek().uci() if board.move_stack else None,
        check=board.is_check(),
    )
    if not is_over:
        return replace(progress, hint=next_move().uci())
    if board.is_checkmate() or not is_free:
        return replace(progress, status="solved")
    outcome = board.outcome()
    ending = (
        f"It is a draw by {outcome.termination.value}." if outcome else "The moves have run out."
    )
    return replace(progress, status="failed", text=f"{ending} {exercise.wrong}".strip())


def _moves_left(count: int) -> str:
    return "This move must mate." if count == 1 else f"You have {count} moves left."


def _fault(exercise: Exercise, board: Board, move: Move, rest: list[str]) -> str:
    """Empty if the move is right."""
    after, goal = board.copy(), exercise.goal if len(rest) == 1 else ""
    after.push(move)
    if move == board.parse_san(rest[0]) or (goal and _GOALS[goal](after)):
        return ""
    san, replies = board.san(move), after.legal_moves
    if goal == "mate" and after.is_check():
        return f"{san} is check, but not mate: there is {after.san(replies[0])}."
    if after.is_stalemate():
        return f"{san} is stalemate, and only a draw."
    if goal == "stalemate" and replies:
        return f"After {san} there is still a move: {after.san(replies[0])}."
    if goal in ("check", "mate"):
        advice = exercise.wrong if exercise.solution.split() == rest else ""
        return f"{san} does not attack the king. {advice}".strip()
    return f"{san} is legal, but it is not what is asked for. {exercise.wrong}".strip()
