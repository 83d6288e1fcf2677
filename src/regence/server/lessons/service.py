"""`LessonService`, which checks answers, and the fixed texts of the course as replies."""

from dataclasses import asdict
from functools import cache
from typing import cast

from regence import STARTING_FEN, Board, Move
from regence.engine import Limit
from regence.server.errors import not_found
from regence.server.http.rate_limits import RateLimiter
from regence.server.lessons.schemas import ExerciseProgress, GlossaryTerm, HistoryChapter, Lesson
from regence.server.positions import play_step
from regence.server.runtime.thread_pools import ThreadPools
from regence.server.schemas import Step
from regence.study.lessons import texts
from regence.study.lessons.exercises import judge_exercise

_SEARCH_LIMIT = Limit(nodes=60_000)


class LessonService:
    def __init__(self, pools: ThreadPools, rate_limiter: RateLimiter) -> None:
        self._pools = pools
        self._rate_limiter = rate_limiter

    async def check_answers(
        self, lesson_name: str, number: int, answers: list[str], address: str
    ) -> ExerciseProgress:
        lesson = texts.lessons().get(lesson_name)
        if lesson is None or not 1 <= number <= len(lesson.exercises):
            raise not_found("exercise_not_found", "There is no such exercise.")
        exercise = lesson.exercises[number - 1]
        if exercise.kind == "play":  # Only this kind needs the engine.
            self._rate_limiter.spend("searches", address)
            self._pools.check_capacity()
            progress = await self._pools.run_search(
                lambda _: judge_exercise(exercise, answers, self._find_best_move)
            )
        else:
            progress = judge_exercise(exercise, answers, self._find_best_move)
        return cast(ExerciseProgress, asdict(progress))

    def _find_best_move(self, board: Board) -> Move:
        return self._pools.engine().play(board, _SEARCH_LIMIT).move or Move.null()


def list_lessons() -> list[Lesson]:
    return [
        {
            "name": lesson.name,
            "part": lesson.part,
            "title": lesson.title,
            "summary": lesson.summary,
            "exercises": [
                {"kind": exercise.kind, "text": exercise.text, "choices": list(exercise.choices)}
                for exercise in lesson.exercises
            ],
        }
        for lesson in texts.lessons().values()
    ]


def list_glossary_terms() -> list[GlossaryTerm]:
    return [_glossary_term(term) for term in texts.glossary()]


@cache
def list_history_chapters() -> list[HistoryChapter]:
    return [_history_chapter(chapter) for chapter in texts.history()]


def _glossary_term(term: texts.Term) -> GlossaryTerm:
    steps = _steps_from_san(term.fen, term.moves)
    return {
        "term": term.term,
        "meaning": term.meaning,
        "caption": term.caption,
        # The starting position illustrates nothing, so an opening is shown after its moves.
        "shown": len(steps) if term.fen == STARTING_FEN else 0,
        "fen": Board(term.fen).fen(),
        "steps": steps,
    }


def _history_chapter(chapter: texts.Chapter) -> HistoryChapter:
    steps = _steps_from_san(STARTING_FEN, chapter.moves)
    return {
        "title": chapter.title,
        "text": chapter.text,
        "headers": {
            "White": chapter.white,
            "Black": chapter.black,
            "Event": chapter.event,
            "Date": f"{chapter.year}.??.??",
            "Result": chapter.result,
        },
        "fen": STARTING_FEN,
        "steps": steps,
        "notes": [chapter.notes.get(_move_number(ply), "") for ply in range(len(steps))],
    }


def _move_number(ply: int) -> str:
    """The notes are stored under "12." for a move of White's, and "12..." for one of Black's."""
    dots = "..." if ply % 2 else "."
    return f"{ply // 2 + 1}{dots}"


def _steps_from_san(fen: str, moves: str) -> list[Step]:
    board = Board(fen)
    return [play_step(board, board.parse_san(san)) for san in moves.split()]
