"""The routes of the lessons, the glossary and the history of the game."""

from typing import Annotated

from fastapi import APIRouter, Path

from regence.server.access.enforcement import CurrentCaller
from regence.server.lessons import service
from regence.server.lessons.schemas import (
    ExerciseAnswers,
    ExerciseProgress,
    GlossaryTerm,
    HistoryChapter,
    Lesson,
)
from regence.server.services import Server

router = APIRouter(tags=["Learning"])


@router.get("/lessons")
async def list_lessons() -> list[Lesson]:
    """List the lessons in the order of the course, with their exercises."""
    return service.list_lessons()


@router.post("/lessons/{name}/{number}")
async def answer_exercise(
    name: Annotated[str, Path(description="The lesson's name.")],
    number: Annotated[int, Path(description="The exercise's number, counting from 1.")],
    body: ExerciseAnswers,
    server: Server,
    caller: CurrentCaller,
) -> ExerciseProgress:
    """Check the answers to an exercise. Nothing is stored."""
    return await server.lessons.check_answers(name, number, body.answers, caller.address)


@router.get("/glossary")
async def get_glossary() -> list[GlossaryTerm]:
    """List the terms of the glossary, each with a diagram."""
    return service.list_glossary_terms()


@router.get("/history")
async def get_history() -> list[HistoryChapter]:
    """List the chapters of a short history of chess, each with an annotated game."""
    return service.list_history_chapters()
