"""Parameters that the routes of several features take."""

from typing import Annotated, TypeAlias

from fastapi import Path, Query

GameId: TypeAlias = Annotated[str, Path(description="The game's id.")]
PageOffset: TypeAlias = Annotated[
    int, Query(ge=0, le=10**6, description="The number of items to skip.")
]
PageLimit: TypeAlias = Annotated[
    int, Query(ge=1, le=200, description="The largest number of items to return.")
]
