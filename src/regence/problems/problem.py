"""`Problem`: a composition as it is written, and the positions that it asks to have solved."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase

from regence.board.errors import ChessError, InvalidPositionError
from regence.board.piece import WHITE, Color
from regence.board.squares import SQUARE_NAMES
from regence.problems import conventions
from regence.problems.formats.popeye_options import Options, read_options
from regence.problems.formats.positions import Diagram, read_diagram
from regence.problems.solution import Solution
from regence.problems.solver.solve import DEFAULT_MEGABYTES, Detail, Limits, solve_task
from regence.problems.stipulation import ProblemError, Stipulation, check_length, read_stipulation
from regence.problems.task import Task
from regence.problems.twins import Twin, apply_twin
from regence.support.messages import Message

MAX_TWINS = 64
TWIN_LABELS = (*ascii_lowercase, *(f"z{number}" for number in range(1, MAX_TWINS)))


@dataclass(frozen=True)
class Problem:
    """A chess problem as it is written. Nothing is checked until it is solved.

    Attributes:
        position: A FEN, Forsyth notation or a list of pieces.
        stipulation: What is asked, such as "#2".
        twins: The changes that make each twin, in Popeye's words.
        options: The solver's options, in Popeye's words.
        intended: The number of solutions that the composer intended, or a form such as 2.1.1.1.
        title: A heading for the problem.
        line: The line of the file that it was read from. A damaged problem has one too.
    """

    position: str
    stipulation: str
    twins: Mapping[str, str] | Sequence[str] = field(default=(), kw_only=True)
    options: Sequence[str] = field(default=(), kw_only=True)
    intended: str = field(default="", kw_only=True)
    title: str = field(default="", kw_only=True)
    line: int | None = field(default=None, kw_only=True)
    # Why the reader could not read it. Solving it raises this.
    _fault: Message | None = field(default=None, kw_only=True, repr=False)

    def solve(
        self,
        *,
        detail: Detail = "keys",
        seconds: float | None = None,
        megabytes: int = DEFAULT_MEGABYTES,
    ) -> list[Solution]:
        """Solve each twin, and each half of a duplex, and return a solution for each.

        The arguments are those of `solve`, and `seconds` applies to each position.
        """
        return [solve_task(task, detail, Limits(seconds, megabytes)) for task in tasks_of(self)]


def tasks_of(problem: Problem) -> list[Task]:
    """The positions to solve. Raises the first `ProblemError` among them."""
    tasks = []
    for found in iter_tasks(problem):
        if isinstance(found, ProblemError):
            raise found
        tasks.append(found)
    return tasks


def iter_tasks(problem: Problem) -> Iterator[Task | ProblemError]:
    """Each position to solve, or why it is refused. A refused twin does not spoil the others."""
    try:
        yield from _iter_twin_tasks(problem)
    except ChessError as error:
        yield ProblemError(error.text, error.cause)


def _iter_twin_tasks(problem: Problem) -> Iterator[Task | ProblemError]:
    if problem._fault:
        raise ProblemError(problem.title or problem.position, problem._fault)
    check_length(problem.stipulation)
    # The stipulation may also say "duplex", and end with a form such as 2.1.1.1.
    stated, duplexes = re.subn(r"(?i)[\s,(]*duplex\)?", "", problem.stipulation)
    form = re.search(r"(?<=[0-9*])\s+([0-9]+(?:\.[0-9]+){2,})\s*$", stated)
    options = read_options(problem.options)
    if duplexes:
        options.given.add("duplex")
    diagram = read_diagram(problem.position)
    stipulation = read_stipulation(stated[: form.start()] if form else stated)
    if "whitetoplay" in options.given and stipulation.play == "help":
        stipulation = stipulation._replace(half=True)
    original = Twin(diagram.pieces, stipulation)
    twins = _label_twins(problem.twins)
    intended = _read_intended(problem.intended or (form[1] if form else ""))

    previous: Twin | None = original
    for label, changes in twins.items():
        name = f"{label}) {changes or 'diagram'}" if label else ""
        try:
            twin = (
                original
                if changes is None
                else apply_twin(changes, original, previous, diagram.knight)
            )
        except ProblemError as error:
            previous = None
            yield ProblemError(name, error.cause)
            continue
        previous = twin
        starter = _starter(twin.stipulation, stipulation, diagram.turn)
        turns = _turns(starter, options)
        for turn in turns:
            full_name = name
            if turn != starter:
                full_name = f"{name}, duplex" if name else "duplex"
            try:
                task = _make_task(twin, diagram, turn, options, len(twins) == len(turns) == 1)
            except InvalidPositionError as error:
                yield ProblemError(full_name or problem.position, error.cause)
            else:
                yield task._replace(
                    label=full_name,
                    title=problem.title,
                    intended=intended,
                    has_set_play="*" in stated,
                )


def _starter(stipulation: Stipulation, original: Stipulation, stated: Color | None) -> Color:
    """Who begins a twin. A FEN's turn holds, unless the twin's stipulation changes sides."""
    if stated is None:
        return stipulation.starter
    return stated if stipulation.starter == original.starter else not stated


def _turns(starter: Color, options: Options) -> list[Color]:
    if "halfduplex" in options.given:
        return [not starter]
    if "duplex" in options.given:
        return [starter, not starter]
    return [starter]


def _label_twins(twins: Mapping[str, str] | Sequence[str]) -> dict[str, str | None]:
    """Each twin's changes by its label, with None for the diagram itself.

    If a twin has the label a, the diagram is not to be solved.
    """
    if isinstance(twins, str):
        twins = [twins]
    if len(twins) > MAX_TWINS:
        raise ProblemError(
            f"{len(twins)} twins",
            Message("too_many_twins", "a problem may have {limit}", limit=MAX_TWINS),
        )
    if not twins:
        return {"": None}
    if not isinstance(twins, Mapping):
        twins = dict(zip(TWIN_LABELS[1:], twins, strict=False))
    given: dict[str, str | None] = {label.strip(") "): text for label, text in twins.items()}
    if re.fullmatch("(?i)diagram|", (given.get("a") or "").strip()):
        given["a"] = None
    return dict(sorted(given.items(), key=lambda twin: (len(twin[0]), twin[0])))


def _make_task(
    twin: Twin, diagram: Diagram, turn: Color, options: Options, is_only_position: bool
) -> Task:
    """Settle castling and en passant by the conventions, then the FEN, then the options."""
    conventions.make_setup(twin.pieces, turn).board()  # the conventions need a legal position
    castling, ep_square, notes, unproved = conventions.rights_by_convention(twin.pieces, turn)
    possible = unproved if ep_square is None else [*unproved, ep_square]
    doubts = _doubts_about_fen(twin, diagram, turn, options, castling)
    if diagram.castling is not None:
        castling = diagram.castling
        ep_square = None
        notes = []
        unproved = possible
    castling = "".join(right for right in castling if right not in options.lost_rights)
    stated = diagram.ep_square if options.ep_square is None else options.ep_square
    if stated in possible:
        ep_square = stated
        unproved = []
    elif options.ep_square is not None and is_only_position:
        reason = Message("en_passant_impossible", "no pawn can be taken en passant on that square")
        raise ProblemError(f"EnPassant {SQUARE_NAMES[options.ep_square]}", reason)
    return Task(
        conventions.make_setup(twin.pieces, turn, castling, ep_square).board(),
        twin.stipulation,
        note_messages=(*notes, *doubts),
        knight=diagram.knight,
        refutations=options.refutations,
        notes_if_unsolved=tuple(
            Message(
                "en_passant_not_tried",
                "En passant on {square} is not tried. The option EnPassant allows it.",
                square=SQUARE_NAMES[square],
            )
            for square in unproved
        ),
    )


def _doubts_about_fen(
    twin: Twin, diagram: Diagram, turn: Color, options: Options, conventional_castling: str
) -> list[Message]:
    """A FEN is obeyed, but many programs fill in "w - -" without asking, so point that out."""
    doubts = []
    white_begins = diagram.turn == WHITE and turn == WHITE
    if white_begins and twin.stipulation.starter != WHITE and "duplex" not in options.given:
        doubts.append(
            Message(
                "fen_changes_starter",
                "White begins, as the FEN says, though that is not the custom.",
            )
        )
    if diagram.castling is not None and set(conventional_castling) - set(diagram.castling):
        doubts.append(
            Message(
                "fen_forbids_castling", "The FEN forbids a castling that the convention allows."
            )
        )
    if doubts:
        doubts.append(
            Message("give_placement_only", "To follow the conventions, give only its first field.")
        )
    return doubts


def _read_intended(text: str) -> tuple[int, ...]:
    """Read a number of solutions, or the choices at each half-move: 2.1.1.1 or 0.2.1.1."""
    found = re.match(r"\s*(?:0\.)?([0-9]{1,4}(?:[.;][0-9]{1,2}){0,40})(?![0-9])", str(text))
    choices = tuple(map(int, re.split("[.;]", found[1]))) if found else ()
    return choices if all(choices) else ()
