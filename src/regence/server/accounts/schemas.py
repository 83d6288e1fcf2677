"""The requests and replies of accounts."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from regence.server.schemas import Name, Password, RequestModel, ShortText, Token, check_email
from regence.server.storage.people import EmailStatus


class Guest(RequestModel):
    name: Name | None = None


class Profile(Guest):
    email: Annotated[str, Field(max_length=200), AfterValidator(check_email)] | None = None


class Credentials(RequestModel):
    name: Name
    password: ShortText


class NewAccount(RequestModel):
    name: Name
    password: Password


class Deletion(RequestModel):
    password: ShortText = Field("", description="An account's. A guest needs none.")


class OwnerKey(RequestModel):
    key: Token = Field(description="From the link that `regence serve` or `regence owner` prints.")


class NewPassword(RequestModel):
    old: ShortText
    password: Password


class Me(TypedDict):
    name: str
    account: bool
    email: str | None
    email_status: EmailStatus
    rating: int | None
    provisional: bool
    owner: bool  # this session is that of the server's owner


class Session(TypedDict):
    token: str
    me: Me


class OpenSession(TypedDict):
    id: str
    created: float | None
    user_agent: str | None
    current: bool
    owner: bool


class GameLink(TypedDict):
    id: str
    kind: Literal["link", "invitation"]
    created: float | None
    game: str  # the latest that it opens, since a link goes on to a rematch
    title: str
    used_by: list[str]
