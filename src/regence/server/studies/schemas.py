"""The requests and replies of studies."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from regence.server.analysis.schemas import DraftTree, Tree
from regence.server.schemas import describe


class StudyUpdate(DraftTree):
    """Replaces a study."""

    revision: int = Field(description="The study's revision when the client opened it.")


class StudySummary(TypedDict):
    """A study, as lists show it."""

    id: Annotated[str, describe("The study's id. Anyone who has it may read the study.")]
    title: Annotated[str, describe("A title made from its tags.")]
    revision: Annotated[int, describe("It rises each time that the study is saved.")]
    updated: Annotated[float, describe("When it was last saved, in Unix time.")]


class Study(StudySummary):
    """A study with its moves."""

    tree: Annotated[Tree, describe("The moves, variations and comments.")]
    yours: Annotated[bool, describe("The caller is its author, and so may change it.")]
