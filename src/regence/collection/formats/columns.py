"""The columns that CSV and Parquet have in common."""

from regence.collection import tag_values
from regence.collection.openings import opening_of
from regence.pgn.game import Game, main_line

# Each of these columns holds a tag, unchanged.
TAG_COLUMNS = {
    "event": "Event", "site": "Site", "date": "Date", "round": "Round", "white": "White",
    "black": "Black", "result": "Result", "time_control": "TimeControl",
    "termination": "Termination", "variant": "Variant", "fen": "FEN",
}  # fmt: skip
# Each of these also needs its type in `parquet.py`.
DERIVED_COLUMNS = ("white_score", "white_elo", "black_elo", "eco", "opening", "plies", "complete")


def column_values(game: Game) -> list[str | float | None]:
    """Return the values of the tag columns, and then those of the derived columns."""
    tags = game.headers
    return [
        *map(tags.get, TAG_COLUMNS.values()),
        tag_values.WHITE_SCORES.get(tags["Result"]),
        tag_values.rating(tags, "White"),
        tag_values.rating(tags, "Black"),
        *(opening_of(game) or (None, None)),
        main_line(game).plies,
        game.complete,
    ]
