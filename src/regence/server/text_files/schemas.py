"""The requests and replies that deal with a file's character encoding."""

from typing import Annotated, TypeAlias

from fastapi import Query
from typing_extensions import TypedDict

from regence.server.schemas import describe

EncodingName: TypeAlias = Annotated[
    str | None, Query(description="The file's character encoding. Without it, it is detected.")
]


class ReadAs(TypedDict):
    """The character encoding in which a file was read."""

    encoding: Annotated[str, describe("The encoding's name.")]
    example: Annotated[str, describe("A name from the file, so that a person can check it.")]


class FileText(TypedDict):
    """A file, decoded."""

    text: Annotated[str, describe("The file's text.")]
    read_as: Annotated[
        ReadAs | None, describe("Null if the file is Unicode and no encoding was named.")
    ]
