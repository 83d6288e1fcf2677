"""The errors with which the server refuses a request."""

from http import HTTPStatus

from regence.board.errors import ChessError
from regence.laws import RefusedError
from regence.server.schemas import ErrorReply
from regence.support.messages import Message


class ApiError(Exception):
    """`message` is a whole sentence. `field` names the part of the request that is wrong."""

    def __init__(
        self,
        status: HTTPStatus,
        message: Message,
        *,
        retry_after: int | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.message = message
        self.retry_after = retry_after
        self.field = field

    def body(self) -> ErrorReply:
        body: ErrorReply = {
            "detail": str(self.message),
            "code": self.message.code,
            "params": self.message.json_params(),
        }
        if self.field is not None:
            body["field"] = self.field
        return body


class WriteConflict(Exception):
    """Nothing was stored, because somebody else changed the same game or tournament first."""


def conflict(code: str, template: str, /, **params: object) -> ApiError:
    return ApiError(HTTPStatus.CONFLICT, Message(code, template, **params))


def invalid(code: str, template: str, /, **params: object) -> ApiError:
    return ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, Message(code, template, **params))


def forbidden(code: str, template: str, /, **params: object) -> ApiError:
    return ApiError(HTTPStatus.FORBIDDEN, Message(code, template, **params))


def not_found(code: str, template: str, /, **params: object) -> ApiError:
    return ApiError(HTTPStatus.NOT_FOUND, Message(code, template, **params))


def as_sentence(text: str) -> str:
    """Add the capital letter and the full stop that the library's errors do not have."""
    ending = "" if text.endswith((".", "?", "!")) else "."
    return f"{text[:1].upper()}{text[1:]}{ending}"


class LibraryError(ApiError):
    """An error of the chess library, as a reply. `detail` quotes the input, `reason` does not."""

    def __init__(self, error: ChessError) -> None:
        is_refused = isinstance(error, RefusedError)
        status = HTTPStatus.CONFLICT if is_refused else HTTPStatus.UNPROCESSABLE_ENTITY
        super().__init__(status, error.cause)
        self._error = error

    def body(self) -> ErrorReply:
        body = super().body()
        body["detail"] = as_sentence(str(self._error))
        reason = as_sentence(self._error.reason)
        if reason != body["detail"]:
            body["reason"] = reason
        return body
