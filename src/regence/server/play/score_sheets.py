"""A room's game as PGN."""

from regence.board.piece import COLORS, side_name
from regence.pgn.score_sheet import score_sheet
from regence.server.play.room import Room
from regence.study.openings import add_opening_tags


def pgn_of(room: Room, address: str | None) -> str:
    terms = room.terms
    date, _, time = terms.created.partition(" ")
    kind = "Simultaneous display" if terms.simul else "Rated game" if terms.rated else "Casual game"
    tags = {"Event": kind, "Site": f"{address}/game/{room.id}" if address else "Regence"}
    tags |= {"Date": date, "Round": "-", "UTCDate": date, "UTCTime": time, "GameId": room.id}
    for side in COLORS:
        seat = room.seats[side]
        tags[side_name(side)] = seat.name or "?"
        if seat.rating:
            tags[f"{side_name(side)}Elo"] = str(seat.rating)
    sheet = score_sheet(room.game, tags)
    add_opening_tags(sheet)
    return f"{sheet}\n\n"
