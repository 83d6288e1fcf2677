"""Chess problems: testing one, and trying to solve one. web/src/problems has the same types."""

import re
from functools import partial
from itertools import chain
from typing import Annotated, NotRequired

from fastapi import APIRouter
from fastapi import Request as Http
from pydantic import Field
from typing_extensions import TypedDict

from regence import Board, ChessError, pgn, problems
from regence.board.variants import ORTHODOX
from regence.laws.moving import read_move
from regence.notation.grammars.names import notation_named
from regence.notation.move_reader import in_san
from regence.problems.attempts import Attempt, Response
from regence.problems.conventions import setup_of
from regence.problems.formats.export import as_game
from regence.problems.formats.positions import MAX_LENGTH, read_diagram
from regence.problems.formats.solution_text import problem_notation
from regence.problems.problem import MAX_TWINS, Problem, positions_of, tasks_of
from regence.problems.solution import Solution, Task
from regence.problems.solver.solve import Limits, Stopped, solve_task
from regence.puzzles.mining import mates_in
from regence.server.access.enforcement import BearerToken, CurrentCaller
from regence.server.analysis import fair_play
from regence.server.errors import as_sentence, invalid
from regence.server.games import export, views
from regence.server.schemas import MoveText, RequestModel, ShortText
from regence.server.services import Server, Services
from regence.server.storage import games
from regence.study.pasted_input import games_in

_MOVE_SECONDS, _MINING_SECONDS = 10, 20
_OWN_GAMES = 100  # the latest, that are searched for mates
_LINES = 2000  # of a solution's text
_MOST_POSITIONS = 5000  # of a collection

router = APIRouter(prefix="/problems", tags=["Problems"])


class Diagram(RequestModel):
    position: str = Field(max_length=MAX_LENGTH, description="FEN, Forsyth or a list of men.")


class Composition(Diagram):
    stipulation: ShortText
    twins: list[ShortText] = Field([], max_length=MAX_TWINS)
    options: list[ShortText] = Field([], max_length=20)
    intended: ShortText = Field("", description="Solutions: 2, or 2.1.1.1.")
    notation: ShortText | None = None
    seconds: float = Field(10, gt=0, le=60, description="For all its twins together.")


class Trial(Diagram):
    stipulation: ShortText
    moves: list[MoveText] = Field([], max_length=200, description="Those so far, and one more.")
    notation: ShortText | None = Field(None, description="Another that the last move may be in.")
    hint: bool = False


class Text(RequestModel):
    text: str


class Games(RequestModel):
    text: Annotated[str | None, Field(description="PGN; else one's own games here.")] = None


class Posed(TypedDict):
    title: str
    fen: str
    stipulation: str
    intended: NotRequired[str]
    knight: NotRequired[str]  # S or N
    notes: NotRequired[list[str]]  # on the conventions


class Proved(Posed):
    verdict: str
    complete: bool
    abridged: bool
    text: str
    pgn: str


class Shelf(TypedDict):
    problems: list[Posed]
    issues: list[str]


class Standing(TypedDict):
    """`moves` ends with the program's reply, if it has made one."""

    task: str
    status: str  # open, failed or solved
    text: str
    moves: list[str]
    fen: str
    legal: list[str]
    check: bool
    hint: str | None


@router.post("/diagrams")
async def read_position(diagram: Diagram) -> dict[str, str]:
    """Where the men stand, as the first field of a FEN."""
    return {"placement": setup_of(read_diagram(diagram.position).men, True).fen().split()[0]}


@router.post("/solutions")
async def test(
    given: Composition, http: Http, server: Server, visitor: CurrentCaller, token: BearerToken
) -> list[Proved]:
    """The whole solution of each twin, or as much as the time allows."""
    server.rate_limiter.spend("proofs", visitor.address, 10 + int(given.seconds))
    notation = given.notation and problem_notation(given.notation)
    problem = Problem(
        given.position,
        given.stipulation,
        twins=given.twins,
        options=given.options,
        intended=given.intended,
    )
    tasks = await _read(problem, http, server)
    for task in tasks:
        await fair_play.check(server.rooms, token, visitor.address, task.board)

    def prove(limits: Limits) -> list[Proved]:
        return [_proved(solve_task(task, "all", limits), notation) for task in tasks]

    return await server.solvers.run(prove, given.seconds, http.is_disconnected, visitor.address)


async def _read(problem: Problem, http: Http, server: Services) -> list[Task]:
    """The conventions take a search of their own."""
    return await server.solvers.run(lambda _: tasks_of(problem), 0, http.is_disconnected)


def _posed(task: Task) -> Posed:
    return {
        "title": task.name,
        "fen": task.board.fen(),
        "stipulation": str(task.stipulation),
        "intended": ".".join(map(str, task.intended)),
        "knight": task.knight,
        "notes": list(task.notes),
    }


def _proved(solution: Solution, notation: str | None) -> Proved:
    posed, verdict = _posed(solution._task), solution.verdict
    lines = solution.text(notation).split("\n")
    if len(lines) > _LINES:
        lines[_LINES - 10 : -10] = [f"  … and {len(lines) - _LINES:,} more lines"]
    return {
        **posed,
        "verdict": verdict,
        "complete": solution.complete,
        "abridged": solution._is_abridged,
        "text": "\n".join(lines),
        "pgn": f"{as_game(solution, _LINES)}\n",
    }


@router.post("/attempts")
async def attempt(
    trial: Trial, http: Http, server: Server, visitor: CurrentCaller, token: BearerToken
) -> Standing:
    """Judges the last move, and answers it with the most stubborn defence or its refutation."""
    server.rate_limiter.spend("proofs", visitor.address)
    task = (await _read(Problem(trial.position, trial.stipulation), http, server))[0]
    await fair_play.check(server.rooms, token, visitor.address, task.board)
    board = task.board.copy()
    for place, text in enumerate(trial.moves, 1):
        if trial.notation and place == len(trial.moves):
            text = in_san(
                board, re.sub("^S|(?<=[18=])S", "N", text), notation_named(trial.notation)
            )
        board.push(read_move(board, text))
    await fair_play.check(server.rooms, token, visitor.address, board)

    def judge(limits: Limits) -> tuple[Response, str | None]:
        solver = Attempt(task, board.move_stack, limits)
        response = solver.respond()
        if not trial.hint or response.reply or response.status != "open":
            return response, None
        if move := solver.hint():
            return response, move.uci()
        return response._replace(text="There is no solution from here."), None

    try:
        response, hint = await server.solvers.run(judge, _MOVE_SECONDS, http.is_disconnected)
    except Stopped:
        raise invalid(f"That could not be proved in {_MOVE_SECONDS} seconds.") from None
    if response.reply:
        board.push(response.reply)
    return {
        "task": task.stipulation.in_words(task.board.turn),
        "status": response.status,
        "text": response.text,
        "moves": [move.uci() for move in board.move_stack],
        "fen": board.fen(),
        "legal": views.legal_moves(board) if response.status == "open" else [],
        "check": board.is_check(),
        "hint": hint,
    }


@router.post("/collections")
async def read_collection(given: Text, http: Http, server: Server, visitor: CurrentCaller) -> Shelf:
    """The positions of a file of problems, and why any was refused. Nothing is stored."""
    server.rate_limiter.spend("replays", visitor.address)

    def read(limits: Limits) -> Shelf:
        poll = limits.watch()
        shelf: Shelf = {"problems": [], "issues": []}
        for problem in problems.read(given.text.encode(errors="replace")):
            for found in positions_of(problem):
                poll()
                if isinstance(found, ChessError):
                    shelf["issues"].append(f"Line {problem.line}: {as_sentence(found.reason)}")
                else:
                    shelf["problems"].append(_posed(found))
            if len(shelf["problems"]) + len(shelf["issues"]) > _MOST_POSITIONS:
                raise invalid(f"A collection may have {_MOST_POSITIONS:,} positions here.")
        return shelf

    try:
        return await server.solvers.run(
            read, _MINING_SECONDS, http.is_disconnected, visitor.address
        )
    except Stopped:
        raise invalid("That takes too long to read here. `regence solve` has no limit.") from None


@router.post("/mates")
async def mine(
    given: Games, http: Http, server: Server, visitor: CurrentCaller, token: BearerToken
) -> Shelf:
    """Mates in two and three moves, with one key each, from games."""
    server.rate_limiter.spend("replays", visitor.address, 5)
    own = (
        await _own_games(server, visitor.person.id) if visitor.person and given.text is None else []
    )

    def search(limits: Limits) -> Shelf:
        shelf: Shelf = {"problems": [], "issues": []}
        found = (
            () if not given.text else games_in(given.text.encode(errors="replace"), lambda _: None)
        )
        for number, game in enumerate(chain(own, found), 1):
            shelf["issues"] += [
                f"Line {it.line}: {as_sentence(it.message)}" for it in game.errors[:1]
            ]
            try:
                shelf["problems"] += [
                    {"title": mate.title, "fen": mate.fen, "stipulation": f"#{mate.moves}"}
                    for mate in mates_in(game, range(2, 4), limits)
                ]
            except Stopped:
                shelf["issues"].insert(
                    0, f"The time ran out at game {number}. `regence mine` has no limit."
                )
                break
        return shelf

    shelf = await server.solvers.run(search, _MINING_SECONDS, http.is_disconnected, visitor.address)
    for posed in shelf["problems"]:
        await fair_play.check(server.rooms, token, visitor.address, Board(posed["fen"]))
    return shelf


async def _own_games(server: Services, person: str) -> list[pgn.Game]:
    query = partial(games.of_person, person=person, over=True, offset=0, limit=_OWN_GAMES)
    found = []
    for summary, _ in await server.store.read(query):
        if summary["variant"] in ORTHODOX:
            async with server.rooms.locked(room := await server.rooms.get(summary["id"])):
                found.append(export.pgn_game(room, None))
    return [game for game in found if isinstance(game, pgn.Game)]
