"""Lessons, the glossary, and history. web/src/learn/replies.ts has the same types."""

from functools import cache
from http import HTTPStatus

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from regence import STARTING_FEN, Board, Move
from regence.engine import Limit
from regence.server.access.enforcement import CurrentCaller
from regence.server.errors import ApiError
from regence.server.games import views
from regence.server.lobby.schemas import Step
from regence.server.schemas import MoveText, RequestModel
from regence.server.services import Server
from regence.study.lessons import texts
from regence.study.lessons.exercises import Progress, judge

_THOUGHT = Limit(nodes=60_000)

router = APIRouter(tags=["Learning"])


class Exercise(TypedDict):
    kind: str
    text: str
    choices: list[str]


class Lesson(TypedDict):
    name: str
    part: str
    title: str
    summary: str
    exercises: list[Exercise]


class Answers(RequestModel):
    answers: list[MoveText] = Field(
        [], max_length=200, description="Those of the last reply, and one more."
    )


class Term(TypedDict):
    term: str
    meaning: str
    caption: str
    shown: int  # the steps that its diagram is first shown after
    fen: str
    steps: list[Step]


class Chapter(TypedDict):
    title: str
    text: str
    headers: dict[str, str]
    fen: str
    steps: list[Step]
    notes: list[str]  # one for each step


@router.get("/lessons")
async def lessons() -> list[Lesson]:
    return [
        {
            "name": lesson.name,
            "part": lesson.part,
            "title": lesson.title,
            "summary": lesson.summary,
            "exercises": [
                {"kind": it.kind, "text": it.text, "choices": list(it.choices)}
                for it in lesson.exercises
            ],
        }
        for lesson in texts.lessons().values()
    ]


@router.post("/lessons/{name}/{number}")
async def answer(
    name: str, number: int, given: Answers, server: Server, visitor: CurrentCaller
) -> Progress:
    """How an exercise stands after some answers. They count from 1. Nothing is stored."""
    lesson = texts.lessons().get(name)
    if lesson is None or not 1 <= number <= len(lesson.exercises):
        raise ApiError(HTTPStatus.NOT_FOUND, "There is no such exercise.")
    exercise, workers = lesson.exercises[number - 1], server.pools

    def best_move(board: Board) -> Move:
        return workers.engine().play(board, _THOUGHT).move or Move.null()

    if exercise.kind != "play":
        return judge(exercise, given.answers, best_move)
    server.rate_limiter.spend("searches", visitor.address)
    workers.check_capacity()
    return await workers.run_search(lambda _: judge(exercise, given.answers, best_move))


def _steps(fen: str, moves: str) -> list[Step]:
    board = Board(fen)
    return [views.step(board, board.parse_san(san)) for san in moves.split()]


@router.get("/glossary")
async def glossary() -> list[Term]:
    return [
        {
            "term": it.term,
            "meaning": it.meaning,
            "caption": it.caption,
            "shown": len(it.moves.split()) * (it.fen == STARTING_FEN),
            "fen": Board(it.fen).fen(),
            "steps": _steps(it.fen, it.moves),
        }
        for it in texts.glossary()
    ]


@router.get("/history")
async def history() -> list[Chapter]:
    return _chapters()


@cache
def _chapters() -> list[Chapter]:
    start = Board().fen()
    return [
        {
            "title": it.title,
            "text": it.text,
            "headers": {
                "White": it.white,
                "Black": it.black,
                "Event": it.event,
                "Date": f"{it.year}.??.??",
                "Result": it.result,
            },
            "fen": start,
            "steps": (steps := _steps(start, it.moves)),
            "notes": [
                it.notes.get(f"{ply // 2 + 1}{'...' if ply % 2 else '.'}", "")
                for ply in range(len(steps))
            ],
        }
        for it in texts.history()
    ]
