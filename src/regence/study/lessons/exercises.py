"""Judges a learner's answers to an exercise. The rules of chess decide, and not a stored list."""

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
from regence.laws.move_parsing import alternative_castlings, read_move
from regence.notation.diagrams.draw import reachable_squares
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
    """How an exercise stands after some answers."""

    fen: str
    answers: list[str]  # The accepted answers and the replies to them. A wrong one is left out.
    status: Literal["open", "wrong", "solved", "failed"] = "open"
    text: str = ""  # What to tell the learner.
    legal: list[str] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)
    last: str | None = None  # The last move on the board.
    check: bool = False
    hint: str | None = None  # A right answer to give next.
    hint_text: str = ""


def judge_exercise(exercise: Exercise, answers: Sequence[str], best_move: BestMove) -> Progress:
    """`best_move` plays the defence, and gives the hints, in an exercise of the kind "play"."""
    match exercise.kind:
        case "quiz":
            progress = _judge_quiz(exercise, answers)
        case "squares":
            progress = _judge_squares(exercise, answers)
        case "tour":
            progress = _judge_tour(exercise, answers)
        case "move":
            progress = _judge_line(exercise, answers)
        case "play":
            progress = _judge_play(exercise, answers, best_move)
    if progress.status == "solved":
        return replace(progress, text=exercise.done, legal=[], hint=None)
    if progress.status == "failed":
        return replace(progress, legal=[], hint=None)
    return replace(progress, hint_text=_describe_hint(exercise, progress.hint or ""))


def _describe_hint(exercise: Exercise, hint: str) -> str:
    if exercise.kind in ("squares", "quiz"):
        return f"Try {hint}."
    text = f"Try {hint[:2]} to {hint[2:4]}"
    if promotion := Move.from_uci(hint).promotion:
        text += f", and choose the {PIECE_NAMES[promotion]}"
    return f"{text}."


def _with_advice(text: str, exercise: Exercise) -> str:
    return f"{text} {exercise.wrong}".strip()


def _start_board(exercise: Exercise) -> Board:
    board = Board(exercise.fen)
    for san in exercise.before.split():
        board.push_san(san)
    return board


# Choosing an answer or a square


def _judge_quiz(exercise: Exercise, answers: Sequence[str]) -> Progress:
    progress = Progress(exercise.fen, [], hint=exercise.solution)
    if exercise.before:
        board = _start_board(exercise)
        progress = replace(progress, fen=board.fen(), last=board.peek().uci())
    if not answers:
        return progress
    if answers[-1] == exercise.solution:
        return replace(progress, answers=[exercise.solution], status="solved")
    return replace(progress, status="wrong", text=exercise.wrong or "Not quite. Look again.")


def _judge_squares(exercise: Exercise, answers: Sequence[str]) -> Progress:
    setup = Setup(exercise.fen)
    wanted = exercise.solution.split()
    found = [name for name in dict.fromkeys(answers) if name in wanted]
    missing = [name for name in wanted if name not in found]
    if exercise.piece:
        for name in found:
            setup.pieces[parse_square(name)] = Piece.from_symbol(exercise.piece)
    stars = [] if exercise.piece else found
    progress = Progress(setup.fen(), found, stars=stars, hint=missing[0] if missing else "")
    if answers and answers[-1] not in wanted:
        name = SQUARE_NAMES[parse_square(answers[-1])]
        return replace(progress, status="wrong", text=_with_advice(f"That is {name}.", exercise))
    return progress if missing else replace(progress, status="solved")


# Taking one kind of piece to the stars, on a board that need not have kings


def _judge_tour(exercise: Exercise, answers: Sequence[str]) -> Progress:
    setup = Setup(exercise.fen)
    piece = setup.pieces[parse_square(exercise.solution[:2])]
    stars = exercise.stars.split()
    accepted: list[str] = []
    mistake = ""
    for uci in answers:
        move = Move.from_uci(uci)
        if move not in _tour_moves(setup, piece):
            mistake = _explain_tour_mistake(exercise, setup.pieces.get(move.from_square), piece)
            break
        setup = _setup_after(setup, move)
        stars = [star for star in stars if star != uci[2:]]
        accepted.append(uci)
    legal = [move.uci() for move in _tour_moves(setup, piece)]
    last = accepted[-1] if accepted else ""
    progress = Progress(setup.fen(), accepted, legal=legal, stars=stars, last=last)
    if not stars:
        return replace(progress, status="solved")
    hint = _find_first_step(setup, piece, frozenset(map(parse_square, stars)))
    if hint is None:
        return replace(progress, status="failed", text="A pawn cannot go back for a star.")
    return replace(progress, status="wrong" if mistake else "open", text=mistake, hint=hint)


def _tour_moves(setup: Setup, piece: Piece) -> list[Move]:
    return [
        Move(origin, target)
        for origin, occupant in setup.pieces.items()
        if occupant == piece
        for target in sorted(reachable_squares(setup, origin, "standard"))
        if piece.piece_type != PAWN or target < A8  # Promotion has a lesson of its own.
    ]


def _explain_tour_mistake(exercise: Exercise, moved: Piece | None, piece: Piece) -> str:
    name = PIECE_NAMES[piece.piece_type]
    if moved != piece:
        return f"Move only the {name} in this exercise."
    return _with_advice(f"A {name} cannot go there.", exercise)


def _setup_after(setup: Setup, move: Move) -> Setup:
    after = Setup(setup.fen())
    after.pieces[move.to_square] = after.pieces.pop(move.from_square)
    return after


def _find_first_step(setup: Setup, piece: Piece, stars: frozenset[Square]) -> str | None:
    """Return the first move of a shortest route to all the stars, or None if there is no route."""
    routes = deque([(setup, stars, "")])
    seen = set()
    while routes:
        setup, stars, first_step = routes.popleft()
        for move in _tour_moves(setup, piece):
            stars_left = stars - {move.to_square}
            if not stars_left:
                return first_step or move.uci()
            occupied = frozenset(setup.pieces) - {move.from_square} | {move.to_square}
            if (occupied, stars_left) not in seen:
                seen.add((occupied, stars_left))
                routes.append((_setup_after(setup, move), stars_left, first_step or move.uci()))
    return None


# Playing real moves


def _judge_line(exercise: Exercise, answers: Sequence[str]) -> Progress:
    """The learner must find the moves of the solution, which also gives the replies."""
    board = _start_board(exercise)
    learner = board.turn
    solution = exercise.solution.split()
    accepted: list[str] = []
    mistake = ""
    for text in answers[: len(solution)]:
        try:
            move = read_move(board, text)
        except ChessError as error:
            mistake = _explain_illegal_move(error)
            break
        mistake = _explain_wrong_move(exercise, board, move, solution[len(accepted) :])
        if mistake:
            break
        board.push(move)
        accepted.append(move.uci())
    if board.is_game_over() or len(accepted) == len(solution):
        return replace(_board_progress(board, accepted, mistake), status="solved")
    if board.turn != learner:
        accepted.append(board.push_san(solution[len(accepted)]).uci())
    hint = board.parse_san(solution[len(accepted)]).uci()
    return replace(_board_progress(board, accepted, mistake), hint=hint)


def _judge_play(exercise: Exercise, answers: Sequence[str], best_move: BestMove) -> Progress:
    """The learner may play any moves, and must mate the engine within the exercise's limit."""
    board = _start_board(exercise)
    learner = board.turn
    accepted: list[str] = []
    mistake = ""
    for text in answers[: 2 * exercise.within]:
        try:
            move = read_move(board, text)
        except ChessError as error:
            mistake = _explain_illegal_move(error)
            break
        board.push(move)
        accepted.append(move.uci())
    is_out_of_moves = len(accepted) >= 2 * exercise.within - 1
    if board.turn != learner and not is_out_of_moves and not board.is_game_over():
        reply = best_move(board)
        board.push(reply)
        accepted.append(reply.uci())
    progress = _board_progress(board, accepted, mistake)
    if board.is_checkmate():
        return replace(progress, status="solved")
    if outcome := board.outcome():
        text = _with_advice(f"It is a draw by {outcome.termination.value}.", exercise)
        return replace(progress, status="failed", text=text)
    if is_out_of_moves:
        text = _with_advice("You have run out of moves.", exercise)
        return replace(progress, status="failed", text=text)
    if accepted and not mistake:
        progress = replace(
            progress, text=_describe_moves_left(exercise.within - len(accepted) // 2)
        )
    return replace(progress, hint=best_move(board).uci())


def _board_progress(board: Board, accepted: list[str], mistake: str) -> Progress:
    return Progress(
        board.fen(),
        accepted,
        status="wrong" if mistake else "open",
        text=mistake,
        legal=[*(move.uci() for move in board.legal_moves), *alternative_castlings(board)],
        last=board.peek().uci() if board.move_stack else None,
        check=board.is_check(),
    )


def _describe_moves_left(count: int) -> str:
    return "This move must be checkmate." if count == 1 else f"You have {count} moves left."


def _explain_illegal_move(error: ChessError) -> str:
    return f"That cannot be played: {error.reason}."


def _explain_wrong_move(exercise: Exercise, board: Board, move: Move, rest: list[str]) -> str:
    """Return an empty string for a right move. `rest` is what is left of the solution."""
    goal = exercise.goal if len(rest) == 1 else ""
    after = board.copy()
    after.push(move)
    if move == board.parse_san(rest[0]) or (goal and _GOALS[goal](after)):
        return ""
    san = board.san(move)
    replies = after.legal_moves
    if goal == "mate" and after.is_check():
        return f"{san} is check, but not mate. Black can play {after.san(replies[0])}."
    if after.is_stalemate():
        return f"{san} is stalemate, so it is only a draw."
    if goal == "stalemate" and replies:
        return f"After {san}, Black still has a move: {after.san(replies[0])}."
    if goal in ("check", "mate"):
        text = f"{san} does not attack the king."
        is_first_move = rest == exercise.solution.split()  # The advice is written for that move.
        return _with_advice(text, exercise) if is_first_move else text
    return _with_advice(f"{san} is allowed, but it is not the move we are looking for.", exercise)
