"""Types that the schemas of several features share."""

import re
from typing import Annotated, Literal, NotRequired, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from regence.support.blanks import looks_blank
from regence.support.text import one_line


def _line(text: str) -> str:
    """One line of visible text."""
    if looks_blank(text):
        raise ValueError("cannot be blank")
    return one_line(text)


def _email(text: str) -> str:
    if text.strip() and not re.fullmatch(r"[\w.+'-]+@[\w-]+(\.[\w-]+)*", text.strip(), re.ASCII):
        raise ValueError("must be an address such as name@example.org")
    return text.strip()


Name: TypeAlias = Annotated[str, Field(max_length=40), AfterValidator(_line)]
Remark: TypeAlias = Annotated[str, Field(max_length=400), AfterValidator(_line)]
Password: TypeAlias = Annotated[str, Field(min_length=8, max_length=200)]
Token: TypeAlias = Annotated[str, Field(max_length=100)]
Short: TypeAlias = Annotated[str, Field(max_length=200)]
MoveText: TypeAlias = Annotated[str, Field(max_length=64, description="In UCI or SAN.")]
Side: TypeAlias = Literal["white", "black"]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Problem(TypedDict):
    detail: str
    field: NotRequired[str]  # the part of the request that is wrong


class Secret(TypedDict):
    token: str
