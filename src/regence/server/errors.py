"""What the server tells a client that it will not obey."""

from http import HTTPStatus

from regence.board.errors import ChessError
from regence.laws import RefusedError


class Refusal(Exception):
    """`message` is a sentence for the player. `field` is the part of a request that is wrong."""

    def __init__(
        self,
        status: HTTPStatus,
        message: str,
        *,
        retry_after: int | None = None,
        field: str | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.message, self.retry_after = status, message, retry_after
        self.field = field

    def explanation(self) -> dict[str, str]:
        """As a reply gives it."""
        if self.field is None:
            return {"detail": self.message}
        return {"detail": self.message, "field": self.field}


class Outdated(Exception):
    """Nothing was stored, since what the change was made to has been changed meanwhile."""


def conflict(message: str) -> Refusal:
    return Refusal(HTTPStatus.CONFLICT, message)


def invalid(message: str) -> Refusal:
    return Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, message)


def forbidden(message: str) -> Refusal:
    return Refusal(HTTPStatus.FORBIDDEN, message)


def not_found(message: str) -> Refusal:
    return Refusal(HTTPStatus.NOT_FOUND, message)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].removesuffix('.')}."


def refusal_of(error: ChessError) -> Refusal:
    return (conflict if isinstance(error, RefusedError) else invalid)(sentence(str(error)))
