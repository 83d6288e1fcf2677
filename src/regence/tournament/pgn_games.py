"""A tournament's games as PGN, in and out."""

import re
from collections.abc import Mapping
from dataclasses import replace

from regence import pgn
from regence.board.errors import quote
from regence.laws.game_kinds import kind_named
from regence.pgn.frames import kind_played
from regence.tournament.entrants import Entrant
from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Pairing, Tournament
from regence.tournament.results import MARKS, Result, is_forfeit, shown
from regence.tournament.round_actions import set_result

_RESULTS: dict[str, Result] = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2"}
_FORFEITS = {"+-": "1-0", "-+": "0-1"}


def all_games(event: Tournament) -> str:
    """One whose moves are unknown has just its tags and result."""
    rules, players, texts = event.regulations, event.by_id(), []
    for round, board, pairing in event.pairings():
        known = pairing.pgn
        if len(pairing.players) < 2 or not (known or pairing.result):
            continue
        game = next(pgn.read_text(known)) if known else pgn.Game()
        tags, result = game.headers, pairing.result or "*"
        if not known and rules.variant != "standard":
            tags["Variant"] = kind_named(rules.variant).title.split(" (")[0]
        tags |= {"Event": rules.name, "Round": f"{round}.{board}"}
        tags |= {"Site": rules.place} if rules.place else {}
        if (date := event.date_of(round)) and "?" in tags.get("Date", "?"):
            tags["Date"] = date.replace("-", ".")
        for color, id in zip(("White", "Black"), pairing.players, strict=True):
            who = players[id].entrant
            facts = {"": who.name, "Elo": who.rating, "Title": who.title, "FideId": who.fide_id}
            tags |= {color + tag: str(it) for tag, it in (facts | {"Team": who.team}).items() if it}
        is_overruled = known and tags["Result"] not in ("*", result) and pairing.result
        tags["Result"] = _RESULTS.get(result) or _FORFEITS.get(result, "*")
        if is_forfeit(pairing.result):
            tags["Termination"] = "unplayed"
        elif is_overruled or (pairing.result and result not in _RESULTS):
            tags["Termination"] = "adjudication"
            game.comment = (
                f"The arbiter’s result is {shown(pairing.result)}. {game.comment}".strip()
            )
        texts.append(f"{game}\n\n")
    return "".join(texts)


def with_moves_inside(event: Tournament, played: Mapping[str, str]) -> None:
    """Cut the event loose from its server and its roster, to go on elsewhere."""
    for _, _, pairing in event.pairings():
        pairing.pgn, pairing.game = played.get(pairing.game or "", pairing.pgn), None
    for player in event.players:
        player.member = None
    event.held, event.obstacle = False, ""
    event.regulations, event.roster = replace(event.regulations, online=False), ""


def add_games(event: Tournament, text: str) -> str:
    """Each game goes to the board of its players, and gives it a result if it has none."""
    players, boards = event.by_id(), dict[tuple[str, ...], list[tuple[int, int, Pairing]]]()
    for place in event.pairings():
        boards.setdefault(tuple(players[id].entrant.key for id in place[2].players), []).append(
            place
        )
    games, taken, replaced = list(pgn.read_text(text)), set[Pairing](), []
    if not games:
        raise TournamentError("there is no game in that")
    for count, game in enumerate(games, 1):
        white, black, stated = (game.headers.get(tag, "?") for tag in ("White", "Black", "Round"))
        which = f"game {count}, {quote(f'{white} – {black}')}"
        if game.errors:
            raise TournamentError(f"line {game.errors[0].line}: {game.errors[0].message}")
        if kind_played(game) != event.regulations.variant:
            raise TournamentError(f"{which}, is not {event.regulations.variant} chess")
        places = boards.get((Entrant(white).key, Entrant(black).key), [])
        if len(places) > 1:
            places = [it for it in places if re.match(rf"0*{it[0]}(?!\d)", stated)]
        if len(places) != 1 or places[0][2] in taken or places[0][2].game:
            raise TournamentError(
                f"{which}, fits no free board: check its names, colours and round"
            )
        ((round, board, pairing),) = places
        result = _RESULTS.get(game.headers.get("Result", "*"))
        ending = game.end().board().outcome()
        if result and ending and ending.result() != result:
            raise TournamentError(f"{which}, says {result}, but its moves end {ending.result()}")
        if result and not pairing.result:
            is_unplayed = game.headers.get("Termination") == "unplayed" and result != "1/2-1/2"
            forfeit: Result = "+-" if MARKS[result][0] == "1" else "-+"
            set_result(event, round, board, forfeit if is_unplayed else result)
        elif result and _FORFEITS.get(pairing.result or "", pairing.result) != result:
            raise TournamentError(
                f"{which}, ends {result}, but its board has {shown(pairing.result)}"
            )
        if game.mainline_moves():
            if pairing.pgn not in ("", str(game)):
                replaced.append(f"round {round} board {board}")
            pairing.pgn = str(game)
        taken.add(pairing)
    said = f"The scores of {len(games)} game{'s' * (len(games) > 1)} are added."
    return f"{said} That replaces the score of {listed(replaced)}." if replaced else said
