"""The columns that the tables have in common."""

from regence.collection import tag_values
from regence.collection.openings import opening_of
from regence.pgn.game import Game, main_line

# Each column, and the tag that it holds as it is.
TAGS = {
    "event": "Event", "site": "Site", "date": "Date", "round": "Round", "white": "White",
    "black": "Black", "result": "Result", "time_control": "TimeControl",
    "termination": "Termination", "variant": "Variant", "fen": "FEN",
}  # fmt: skip
DERIVED = ("white_score", "white_elo", "black_elo", "eco", "opening", "plies", "complete")


def row_of(game: Game) -> list[str | float | None]:
    tags = game.headers
    return [
        *map(tags.get, TAGS.values()),
        tag_values.WHITE_SCORES.get(tags["Result"]),
        tag_values.rating(tags, "White"),
        tag_values.rating(tags, "Black"),
        *(opening_of(game) or (None, None)),
        main_line(game).plies,
        game.complete,
    ]
