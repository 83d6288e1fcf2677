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
from regence.problems.solution import Solution, Task
from regence.problems.solver.solve import MEGABYTES, Detail, Limits, solve_task
from regence.problems.stipulation import ProblemError, check_length, read_stipulation
from regence.problems.twins import Twin, twin_of

MAX_TWINS = 64


@dataclass(frozen=True)
class Problem:
    """Nothing is checked until it is solved. docs/problems.md says how each field is written.

    One that was read has its `line`, even if the file is damaged there.
    """

    position: str
    stipulation: str
    twins: Mapping[str, str] | Sequence[str] = field(default=(), kw_only=True)
    options: Sequence[str] = field(default=(), kw_only=True)
    intended: str = field(default="", kw_only=True)
    title: str = field(default="", kw_only=True)
    line: int | None = field(default=None, kw_only=True)
    _fault: str = field(default="", kw_only=True, repr=False)

    def solve(
        self, *, detail: Detail = "keys", seconds: float | None = None, megabytes: int = MEGABYTES
    ) -> list[Solution]:
        """One for each twin, and each half of a duplex. Each may take `seconds`."""
        return [solve_task(task, detail, Limits(seconds, megabytes)) for task in tasks_of(self)]


def tasks_of(problem: Problem) -> list[Task]:
    tasks = []
    for found in positions_of(problem):
        if isinstance(found, ProblemError):
            raise found
        tasks.append(found)
    return tasks


def positions_of(problem: Problem) -> Iterator[Task | ProblemError]:
    """A twin that is refused spoils no other."""
    try:
        yield from _twins(problem)
    except ChessError as error:
        yield ProblemError(error.text, error.reason)


def _twins(problem: Problem) -> Iterator[Task | ProblemError]:
    if problem._fault:
        raise ProblemError(problem.title or problem.position, problem._fault)
    check_length(problem.stipulation)
    stated, duplexes = re.subn(r"(?i)[\s,(]*duplex\)?", "", problem.stipulation)
    form = re.search(r"(?<=[0-9*])\s+([0-9]+(?:\.[0-9]+){2,})\s*$", stated)
    options = read_options(problem.options)
    options.given |= {"duplex"} if duplexes else set()
    diagram = read_diagram(problem.position)
    stipulation = read_stipulation(stated[: form.start()] if form else stated)
    if "whitetoplay" in options.given and stipulation.play == "help":
        stipulation = stipulation._replace(half=True)
    first, twins = Twin(diagram.men, stipulation), _labelled(problem.twins)
    intended = _intended(problem.intended or (form[1] if form else ""))
    previous: Twin | None = first
    for label, text in twins.items():
        before, previous = previous, None
        name = f"{label}) {text or 'diagram'}" * bool(label)
        try:
            previous = first if text is None else twin_of(text, first, before, diagram.knight)
        except ProblemError as error:
            yield ProblemError(name, error.reason)
            continue
        starter = previous.stipulation.starter
        if diagram.turn is not None:
            starter = diagram.turn == (starter == stipulation.starter)
        turns = [starter] * ("halfduplex" not in options.given)
        turns += [not starter] * bool({"duplex", "halfduplex"} & options.given)
        for turn in turns:
            whole = ", ".join(filter(None, (name, "duplex" * (turn != starter))))
            try:
                task = _task(previous, diagram, turn, options, len(twins) == len(turns) == 1)
            except InvalidPositionError as error:
                yield ProblemError(whole or problem.position, error.reason)
            else:
                yield task._replace(
                    label=whole, title=problem.title, intended=intended, has_set_play="*" in stated
                )


def _labelled(twins: Mapping[str, str] | Sequence[str]) -> dict[str, str | None]:
    """None is the diagram. If there is a twin a, the diagram itself is not to be solved."""
    if isinstance(twins, str):
        twins = [twins]
    if len(twins) > MAX_TWINS:
        raise ProblemError(f"{len(twins)} twins", f"a problem may have {MAX_TWINS}")
    if not twins:
        return {"": None}
    if not isinstance(twins, Mapping):
        labels = [*ascii_lowercase[1:], *(f"z{number}" for number in range(1, MAX_TWINS))]
        twins = dict(zip(labels, twins, strict=False))
    given: dict[str, str | None] = {label.strip(") "): text for label, text in twins.items()}
    if re.fullmatch("(?i)diagram|", (given.get("a") or "").strip()):
        given["a"] = None
    return dict(sorted(given.items(), key=lambda twin: (len(twin[0]), twin[0])))


def _task(twin: Twin, diagram: Diagram, turn: Color, options: Options, is_alone: bool) -> Task:
    men = twin.men
    conventions.setup_of(men, turn).board()  # the conventions need a legal position
    rights, ep_square, notes, unproved = conventions.by_convention(men, turn)
    possible = unproved + [it for it in [ep_square] if it is not None]
    doubts = []
    # A FEN is obeyed, but many programs fill in "w - -" without asking.
    if diagram.turn == turn == WHITE != twin.stipulation.starter and "duplex" not in options.given:
        doubts.append("White begins, as the FEN says, though that is not the custom.")
    if diagram.castling is not None:
        if set(rights) - set(diagram.castling):
            doubts.append("The FEN forbids a castling that the convention allows.")
        rights, ep_square, notes, unproved = diagram.castling, None, [], possible
    notes += doubts + ["To follow the conventions, give only its first field."] * bool(doubts)
    rights = "".join(right for right in rights if right not in options.lost_rights)
    stated = diagram.ep_square if options.ep_square is None else options.ep_square
    if stated in possible:
        ep_square, unproved = stated, []
    elif options.ep_square is not None and is_alone:
        reason = "no pawn can be taken en passant on that square"
        raise ProblemError(f"EnPassant {SQUARE_NAMES[options.ep_square]}", reason)
    return Task(
        conventions.setup_of(men, turn, rights, ep_square).board(),
        twin.stipulation,
        notes=tuple(notes),
        knight=diagram.knight,
        refutations=options.refutations,
        if_unsolved=tuple(
            f"En passant on {SQUARE_NAMES[it]} is not tried. The option EnPassant allows it."
            for it in unproved
        ),
    )


def _intended(text: str) -> tuple[int, ...]:
    """As a number, or as the choices at each half-move: 2.1.1.1, or 0.2.1.1 if White begins."""
    found = re.match(r"\s*(?:0\.)?([0-9]{1,4}(?:[.;][0-9]{1,2}){0,40})(?![0-9])", str(text))
    choices = tuple(map(int, re.split("[.;]", found[1]))) if found else ()
    return choices * all(choices)
