"""A tournament as the lists and its page show it."""

from collections import Counter
from dataclasses import replace

from regence.server.storage.tournaments import FINISHED
from regence.server.tournaments import schedule
from regence.server.tournaments.schemas import Bulletin, Listing, PlayerRow, TableReply
from regence.tournament.model import Tournament
from regence.tournament.pairing.teams import fixtures_of
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.reports.tables import Table
from regence.tournament.standings.player_rounds import outings_of, points_of


def listing(event: Tournament) -> Listing:
    planned = f" of {event.planned}" if event.planned else ""
    playing = f"Round {event.current}{planned}" if event.rounds else "Taking entries"
    return {
        "id": event.id,
        "name": event.regulations.name,
        "system": event.regulations.title,
        "players": len(event.players),
        "standing": FINISHED if event.finished else playing,
    }


def bulletin(event: Tournament, round: int | None, is_staff: bool) -> Bulletin:
    number = min(round or event.current, len(event.rounds))
    to_start = schedule.to_start(event)
    is_early = any(it.is_live and n < (to_start or 0) for n, _, it in event.pairings())
    names = Counter(it.entrant.key for it in event.players)
    paired, with_games = event.paired_players(), event.players_with_games()
    playing = {id for _, _, it in event.pairings() if it.is_live for id in it.players}
    entries: list[PlayerRow] = [
        {
            "id": it.id,
            "number": it.number,
            "entrant": it.entrant if is_staff else replace(it.entrant, born="", sex=""),
            "points": points_of(outings, event.regulations.scoring),
            "byes": it.byes,
            "left": it.left,
            "member": it.member if is_staff else None,
            "has_namesake": names[it.entrant.key] > 1,
            "is_paired": it.id in paired,
            "has_played": it.id in with_games,
            "is_playing": it.id in playing,
        }
        for it, outings in outings_of(event, max(0, number - 1)).items()
    ]
    return {
        **listing(event),
        "regulations": event.regulations,
        "club": event.roster or None if is_staff else None,
        "finished": event.finished,
        "planned": event.planned,
        "paired": len(event.rounds),
        "current": event.current,
        "unfinished": sum(not it.result for _, _, it in event.pairings()),
        "to_start": None if is_early else to_start,
        "held": event.held,
        "obstacle": event.obstacle,
        "entries": entries,
        "dates": {n: date for n in range(1, MAX_ROUNDS + 1) if (date := event.date_of(n))},
        "round": number,
        "pairings": [
            {"white": it.white, "black": it.black, "result": it.result, "game": it.game}
            for it in (event.round(number).pairings if number else ())
        ],
        "matches": [
            {"teams": it.teams, "score": it.score}
            for it in (fixtures_of(event, number) if number else ())
        ],
    }


def table_reply(table: Table) -> TableReply:
    return {
        "title": table.title,
        "columns": [
            {"heading": h, "kind": kind, "meaning": meaning} for h, kind, meaning in table.columns
        ],
        "rows": table.shown(),
        "note": table.note,
    }
