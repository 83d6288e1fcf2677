"""`Consultation`: one socket to the engine. docs/api.md gives the messages."""

import asyncio
import logging
from contextlib import suppress
from http import HTTPStatus

from fastapi import WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from regence.board.board import Board
from regence.board.errors import ChessError
from regence.engine.uci.client.process import EngineError
from regence.server.analysis import answers, fair_play
from regence.server.analysis.schemas import Question
from regence.server.errors import ApiError, LibraryError, invalid
from regence.server.games import views
from regence.server.http.security_middleware import client_address
from regence.server.http.validation import parse_request
from regence.server.services import Services
from regence.study.review.review import review_of
from regence.study.review.segments import stretches_of
from regence.study.score_text import restarted

_log = logging.getLogger("regence")


class Consultation:
    """News waits in one object, so a client that is slow to read costs no memory."""

    def __init__(self, socket: WebSocket, server: Services) -> None:
        self._socket, self._server, self._address = socket, server, client_address(socket.scope)
        self._name = object()
        self._question: Question | None = None
        self._news: dict[str, object] = {}
        self._has_news = asyncio.Event()

    async def run(self) -> None:
        telling, answering = asyncio.create_task(self._send()), None
        try:
            while (message := await self._socket.receive())["type"] != "websocket.disconnect":
                self._server.rate_limiter.spend("messages", self._name)
                if answering:
                    answering.cancel()
                text = message.get("text") or message.get("bytes") or ""
                answering = self._server.tasks.spawn(self._consider(text))
        except ApiError as refusal:
            await self._socket.close(4000 + refusal.status)
        finally:
            telling.cancel()
            if answering:
                answering.cancel()

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._has_news.wait():
                news, self._news = self._news, {}
                self._has_news.clear()
                if news:
                    await self._socket.send_text(to_json(news).decode())

    def _tell(self, question: Question | None, **news: object) -> None:
        if question is self._question:
            self._news |= {"id": question and question.id, **news}
            self._has_news.set()

    async def _consider(self, text: str | bytes) -> None:
        question = self._question = None
        self._news = {}
        try:
            question = self._question = parse_request(Question, text)
            await self._answer(question)
            self._tell(question, status=HTTPStatus.OK)
            return
        except ApiError as error:
            refusal = error
        except EngineError as error:
            reason = f"The engine {error.text} has failed: {error.reason}."
            refusal = ApiError(HTTPStatus.BAD_GATEWAY, reason)
        except ChessError as error:
            refusal = LibraryError(error)
        except Exception:
            _log.exception("An analysis failed")
            refusal = ApiError(HTTPStatus.INTERNAL_SERVER_ERROR, "The server failed.")
        self._tell(question, status=refusal.status, **refusal.body())

    async def _answer(self, question: Question) -> None:
        if question.ask == "nothing":
            return
        server, board = self._server, views.board_after(question)
        if board.variant == "bughouse":
            raise invalid("Bughouse cannot be analysed on one board.")
        withheld = await fair_play.check(server.rooms, question.token, self._address, board)
        server.laboratory.check_room()
        if question.ask != "lines":
            await self._review(question, board, withheld)
            return
        await server.laboratory.think(
            board,
            question.lines,
            lambda findings: self._tell(question, **answers.lines(board, findings)),
            lambda error: self._tell(question, notice=restarted(error)),
        )

    async def _review(self, question: Question, board: Board, withheld: set[int]) -> None:
        server, start, moves = self._server, board.root(), board.move_stack
        if not moves:
            raise invalid("There are no moves to review.")
        if question.ask == "verdict":
            start = board.copy()
            moves, withheld = [start.pop()], set()
        stretches = stretches_of(start, moves)
        server.rate_limiter.spend("reviews", self._address, len(stretches))
        self._tell(question, progress=0)
        searched = await server.laboratory.search(
            stretches,
            lambda done: self._tell(question, progress=done / len(stretches)),
            lambda error: self._tell(question, notice=restarted(error)),
        )

        def write() -> dict[str, object]:
            review = review_of(start, moves, searched).without(withheld)
            if question.ask == "verdict":
                return {"verdict": answers.verdict(review.verdicts[0])}
            return {"review": answers.review(board, question.headers, review)}

        self._tell(question, **await server.pools.run(write))
