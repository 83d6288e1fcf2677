"""The tables of rating changes, of norms, and of a club's roster."""

from collections import Counter
from collections.abc import Mapping

from regence.tournament.club.roster import Club
from regence.tournament.model import Player, Tournament
from regence.tournament.ratings import fide, rated_games
from regence.tournament.ratings import norms as title_norms
from regence.tournament.ratings.norms import GM, IM, WGM, WIM, Condition
from regence.tournament.ratings.rate_of_play import rate_of_play
from regence.tournament.reports.tables import Cell, Column, Table
from regence.tournament.standings.player_rounds import outings_of

_NAME, _RATING = Column("Name", "name"), Column("Rating", "number")


def changes(
    event: Tournament, rounds: int, elsewhere: Mapping[Player, int] | None = None
) -> list[Table]:
    """`elsewhere` is how far other events have moved each club rating since it was taken."""
    counted, is_capped = outings_of(event, rounds), False
    if event.regulations.ratings == "club":
        title = "Club ratings"
        if event.finished:
            note = "The tournament is finished, and the roster has taken its changes."
        else:
            note = "The roster takes the changes when the tournament is finished."
    elif obstacle := rated_games.obstacle(event):
        title = "Rating changes (unofficial)"
        note = f"{obstacle}, so these figures change no FIDE rating."
    else:
        counted, left_out = rated_games.rated_outings(event, rounds)
        is_capped = rated_games.caps_every_lead(event)
        speed = rate_of_play(event.regulations.time).speed
        title = f"Rating changes ({speed})" if speed in ("rapid", "blitz") else "Rating changes"
        note = _on_fide_ratings(event, speed, left_out)
    rows: list[list[Cell]] = []
    for player, outings in counted.items():
        who, games = player.entrant, fide.rated_games(outings)
        row: list[Cell] = [player.number, who.name, who.rating, len(games)]
        row += [float(fide.score_in(games)), fide.mean_rating(games) if games else None]
        row.append(fide.performance(games))
        if who.rating is None:
            row += [None, None, None, None, fide.first_rating(games)]
        else:
            k = fide.k_factor(who, event.year)
            k, expected, gain = fide.change(who.rating, k, games, always_capped=is_capped)
            moved = (elsewhere or {}).get(player, 0)
            new = who.rating + fide.rounded(gain) + moved
            row += [float(expected), k, float(gain), moved or None, new]
        rows.append(row)
    columns = [
        Column("No.", "number", "Start number"), _NAME, _RATING, Column("Games", "number"),
        Column("Score", "points"), Column("Opp.", "number", "Opponents’ mean rating"),
        Column("Perf.", "number", "Performance rating"), Column("Expected", "number"),
        Column("K", "number"), Column("Change", "change"),
        Column("Elsewhere", "change", "Change on the roster since round 1 was paired"),
        Column("New", "number"),
    ]  # fmt: skip
    return [Table(title, columns, rows, note).tidied("Elsewhere")]


def _on_fide_ratings(event: Tournament, speed: str, left_out: list[str]) -> str:
    if speed in ("rapid", "blitz"):
        kind = (
            f"These are changes to {speed} ratings, and hold only if those are the ratings that"
            " were entered. Standard ratings do not change."
        )
    else:
        kind = "" if speed else "The time control is not known, and is taken to be standard."
    notes = [kind, *left_out]
    if event.date and event.date < "2024-03":
        notes.append("The rules are those of March 2024, which is later than this event.")
    if any((it.entrant.rating or fide.FLOOR) < fide.FLOOR for it in event.players):
        notes.append("FIDE has no ratings below 1400, so changes that involve them are unofficial.")
    notes.append(
        "Games against unrated players do not count. A first rating needs five games, and 1400."
    )
    return " ".join(notes).strip()


def norms(event: Tournament, rounds: int) -> list[Table]:
    if obstacle := title_norms.obstacle(event):
        return [Table("Norms", [_NAME], [], obstacle)]
    judge, tables = title_norms.Norms(event, rounds), []
    note = "✓ is met. ✗ is not, and what is needed stands in brackets."
    if judge.is_large_swiss:
        note += " This Swiss has enough foreign players to need no mix of federations."
    if not rate_of_play(event.regulations.time).speed:
        note += " The time control is not known: a norm needs 120 minutes each for 60 moves."
    if max(Counter(event.dates.values()).values(), default=0) > 2:
        note += " Check the rounds’ dates: a norm allows only two rounds a day."
    for title in (GM, IM, WGM, WIM):
        found = [
            (player, judged)
            for player in event.players
            if title_norms.is_candidate(player, title)
            and (judged := judge.conditions(player, title))
        ]
        if not found and title in (WGM, WIM):
            continue
        found.sort(key=lambda it: (sum(not c.is_met for c in it[1]), -int(it[1][1].has)))
        rows: list[list[Cell]] = [
            [
                player.name,
                "Yes" if all(it.is_met for it in judged) else "No",
                *map(_verdict, judged),
            ]
            for player, judged in found
        ]
        headings = ["Norm", *(it.name for it in found[0][1])] if found else []
        columns = [_NAME, *map(Column, headings)]
        tables.append(Table(f"{title.name} norms", columns, rows, note if rows else "Nobody."))
    return tables


def _verdict(condition: Condition) -> str:
    return f"✓ {condition.has}" if condition.is_met else f"✗ {condition.has} ({condition.needs})"


def roster(club: Club) -> Table:
    """Its CSV reads back as an entry list. Namesakes are shown with their codes."""
    rows: list[list[Cell]] = [
        [
            place, it.entrant.name, it.rating, it.games, it.entrant.title, it.entrant.federation,
            it.entrant.fide_id, it.entrant.born, it.entrant.team,
            it.code if len(club.namesakes_of(it.entrant)) > 1 else "",
        ]
        for place, it in enumerate(club.ranking(), 1)
    ]  # fmt: skip
    optional = ("Title", "Fed", "FIDE ID", "Born", "Team", "Code")
    columns = [Column("No.", "number"), _NAME, Column("Club rating", "number")]
    columns += [Column("Played", "number", "Games for the club’s rating"), *map(Column, optional)]
    return Table("Roster", columns, rows, "" if rows else "It has no members.").tidied(*optional)
