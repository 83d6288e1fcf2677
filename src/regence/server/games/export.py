"""A room's game as a record: PGN or BPGN, and the frames of a replay."""

from regence.board.piece import COLORS, side_name
from regence.collection.openings import add_opening_tags
from regence.laws.game_kinds import kind_named
from regence.pgn import BughouseGame, Game
from regence.pgn.frames import frames_of, kind_played, players_of
from regence.pgn.score_sheet import score_sheet
from regence.server.errors import forbidden
from regence.server.games.room import Room
from regence.server.games.schemas import GameReplay
from regence.server.games.views import color_name


def pgn_game(room: Room, address: str | None) -> Game | BughouseGame:
    if room.game.rules.kriegspiel and not room.game.outcome():
        raise forbidden("The moves of Kriegspiel are secret until the game is over.")
    terms = room.terms
    date, _, time = terms.created.partition(" ")
    kind = "Simultaneous display" if terms.simul else "Rated game" if terms.rated else "Casual game"
    tags = {"Event": kind, "Site": f"{address}/game/{room.id}" if address else "Regence"}
    tags |= {"Date": date, "Round": "-", "UTCDate": date, "UTCTime": time, "GameId": room.id}
    tags |= {"Event": "Advanced chess"} if terms.advanced else {}
    tags |= {"Event": terms.occasion} if terms.tournament else {}
    for board in room.boards:
        for side in COLORS:
            seat, name = board.seats[side], side_name(side) + board.terms.letter
            tags[name] = seat.name or "?"
            if seat.rating:
                tags[f"{name}Elo"] = str(seat.rating)
    if room.match:
        return BughouseGame.from_match(room.match, tags)
    sheet = score_sheet(room.game, tags)
    if room.correction:
        termination = "abandoned" if room.result == "*" else "adjudication"
        sheet.headers |= {"Result": room.result, "Termination": termination}
        last = sheet.end()
        last.comment = f"{last.comment} {room.correction.reason}"  # type: ignore[misc]
    add_opening_tags(sheet)
    return sheet


def build_replay(game: Game | BughouseGame, games: int = 1) -> GameReplay:
    kind = kind_named(kind_played(game))
    return {
        "variant": kind.name,
        "title": kind.title,
        "players": [{"white": white, "black": black} for black, white in players_of(game)],
        "result": game.headers["Result"],
        "frames": [
            {
                "fens": list(frame.fens),
                "clocks": [{"white": white, "black": black} for black, white in frame.clocks],
                "board": frame.board,
                "by": None if frame.mover is None else color_name(frame.mover),
                "uci": frame.move.uci() if frame.move else None,
                "label": frame.label,
                "said": frame.said,
                "tries": list(frame.tries),
            }
            for frame in frames_of(game)
        ],
        "games": games,
        "issues": [f"Line {issue.line}: {issue.message}" for issue in game.errors],
    }
