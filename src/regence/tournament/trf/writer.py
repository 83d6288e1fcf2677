"""Writes FIDE's Tournament Report File."""

import re
from collections.abc import Iterator, Mapping

from regence.tournament.entrants import Entrant
from regence.tournament.model import Player, Tournament
from regence.tournament.pairing import teams
from regence.tournament.pairing.berger import berger_table
from regence.tournament.ratings.rate_of_play import time_control
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.results import Scoring
from regence.tournament.standings.player_rounds import Outing, Outings, outings_of, points_of
from regence.tournament.trf import teams as trf_teams

PROGRAM = "Regence"

_UNRATED = {"1": "W", "=": "D", "0": "L"}
_TYPES = {
    "swiss": "Individual: Swiss-System",
    "round-robin": "Individual: Round Robin",
    "match": "Individual: Match",
    "teams": "Team: Round Robin",
}


def report(event: Tournament, places: Mapping[Player, int]) -> str:
    done, numbers = len(event.rounds), {player: player.number for player in event.players}
    last = max([done, *(round for player in event.players for round in player.byes)])
    if not event.finished and any(player.left for player in event.players):
        last = max(last, event.planned or done + 1)
    everyone = {player: _adjourned(event, own) for player, own in outings_of(event, last).items()}
    lines = [f"{code} {value}" for code, value in _head(event).items() if value]
    lines += _conditions(event, numbers, event.planned)
    lines += [f"XXR {event.planned}"] * bool(event.planned)
    if list(numbers.values()) != sorted(numbers.values()):
        lines.append("XXC rank")
    lines += _comments(event)
    for player, outings in everyone.items():
        points = _points(event, outings[:done])
        cells = [
            _cell(outing, numbers) if round <= done or not player.is_free_in(round) else " " * 10
            for round, outing in enumerate(outings, 1)
        ]
        lines.append(_line(player.number, player.entrant, points, places.get(player), cells))
    lines += _teams(event) if event.teams else ()
    return "".join(f"{line.rstrip()}\r\n" for line in lines)


def _head(event: Tournament) -> dict[str, object]:
    rules, done = event.regulations, len(event.rounds)
    rounds = done if event.finished else event.planned or max([done, *event.dates])
    dates = [event.date_of(round).replace("-", "/") for round in range(1, rounds + 1)]
    has_dates = any(round <= rounds for round in event.dates)
    knows_the_end = dates and dates[-1] and (event.finished or event.planned)
    return {
        "012": rules.name,
        "022": rules.place,
        "032": rules.federation,
        "042": event.date.replace("-", "/"),
        "052": knows_the_end and max(dates),
        "062": len(event.players),
        "072": sum(player.entrant.rating is not None for player in event.players),
        "082": len(event.teams),
        "092": event.other_system or _TYPES[rules.system],
        "102": rules.chief_arbiter,
        "122": rules.time,
        "132": has_dates and " " * 85 + "".join(f"{date[2:]:>10}" for date in dates),
        "182": PROGRAM,
        "192": _type_code(event),
        "212": ",".join(("PTS", *(trf_teams.TIEBREAKS if event.teams else rules.breaks))),
        "222": _encoded_time(rules.time),
    }


def _type_code(event: Tournament) -> str:
    rules = event.regulations
    if event.other_system:
        return event.other_system if re.fullmatch(r"[A-Z]+_\w+", event.other_system) else ""
    if rules.system in ("swiss", "match"):
        return "FIDE_DUTCH_2025" if rules.system == "swiss" else ""
    team = "TEAM_" if rules.system == "teams" else ""
    if rules.system == "round-robin" and not _follows_the_table(event):
        return "CUSTOM_ROUNDROBIN"
    # FIDE's double round robin swaps the last two rounds of the first cycle, as we do.
    if rules.cycles == 2:
        return f"FIDE_{team}DOUBLEROUNDROBIN"
    return f"BERGER_{team}ROUNDROBIN_G{rules.cycles}"


def _follows_the_table(event: Tournament) -> bool:
    """In any order of the rounds, and with any colours."""
    if not event.rounds or len(event.players) > MAX_ROUNDS + 1:
        return not event.rounds
    ids = [player.id for player in event.players]
    table = {
        frozenset(frozenset((ids[white], ids[black])) for white, black in boards)
        for boards in berger_table(len(ids))
    }
    return all(
        frozenset(frozenset(it.players) for it in round.pairings) in table for round in event.rounds
    )


def _encoded_time(text: str) -> str:
    """Line 222 has no way to write a delay, or days."""
    control = time_control(text)
    if not control or control.system != "clock" or any(it.delay for it in control.periods):
        return ""
    return control.pgn() if control.periods else ""


def _comments(event: Tournament) -> Iterator[str]:
    """What TRF has no line for, and the tables depend on."""
    if event.regulations.variant != "standard":
        yield f"### Variant: {event.regulations.variant}"
    if not event.regulations.mixed_federations:
        yield "### Norms: exempt"
    for player in event.players:
        if player.left:
            yield f"### Withdrawn: {player.number} from round {player.left}"


def _adjourned(event: Tournament, outings: list[Outing]) -> list[Outing]:
    """With the mark ? for a game that later rounds were paired without, or may be."""
    passed = 0 if event.regulations.is_all_paired_at_once else len(event.rounds) - 1
    return [
        it._replace(mark="?") if not it.mark and (at < passed or it.adjourned is not None) else it
        for at, it in enumerate(outings)
    ]


def _for_adjourned(event: Tournament) -> float:
    given = (it.adjourned for _, _, it in event.pairings() if it.adjourned is not None)
    return next(given, event.regulations.scoring.draw)


def _points(event: Tournament, outings: list[Outing]) -> float:
    decided = [outing for outing in outings if outing.mark != "?"]
    points, adjourned = points_of(decided, event.regulations.scoring), len(outings) - len(decided)
    return points + adjourned * _for_adjourned(event) if adjourned else points


def _teams(event: Tournament) -> Iterator[str]:
    """Line 013 is for programs that know only TRF16."""
    numbers, players = {team: at for at, team in enumerate(event.teams, 1)}, event.by_id()
    table = {it.name: it for it in teams.team_standings(event, len(event.rounds))}
    squads = {
        team: "".join(f"{it.number:5}" for it in teams.squad_of(event, team)) for team in table
    }
    for team in event.teams:
        yield f"013 {team:31.31}{squads[team]}"
    for team, number in numbers.items():
        row = table[team]
        scores = f"{row.match_points:6.1f} {row.game_points:6.1f} {row.place:3}"
        yield f"310 {number:3} {team:32.32}{'':14}{scores} {squads[team]}"
    yield "352 " + "".join("WB"[board % 2] for board in range(event.regulations.boards))
    for round in range(1, len(event.rounds) + 1):
        for fixture in teams.fixtures_of(event, round):
            home, away = (numbers[team] for team in fixture.teams)
            is_forfeited = False
            for own, opponent, is_home in ((home, away, True), (away, home, False)):
                ids = [it.white if color == is_home else it.black for it, color in fixture.boards]
                line_up = "".join(f" {players[id].number if id else 0:04}" for id in ids)
                yield f"300 {round:03} {own:03} {opponent:03}{line_up}"
                is_forfeited |= not any(ids)
            if is_forfeited:
                step = 1 if event.regulations.first_color == "white" else -1
                white, black = (home, away)[::step]
                marks = "".join("+" if points else "-" for points in fixture.score)[::step]
                yield f"330 {marks} {round:03} {white:03} {black:03}"


def bare_report(event: Tournament, outings: Outings, rounds: int) -> str:
    """For gacrux: the players are numbered from 1 in their order, and have no names."""
    numbers = {player: number for number, player in enumerate(event.players, 1)}
    lines = ["012 -", *_conditions(event, numbers, rounds)]
    lines += [f"042 {date.replace('-', '/')}" for date in [event.date] if date]
    for player, own in outings.items():
        entrant = Entrant("-", player.entrant.rating)
        cells = [_cell(outing, numbers) if outing.mark else " " * 10 for outing in own]
        points = _points(event, own)
        lines.append(_line(numbers[player], entrant, points, numbers[player], cells).rstrip())
    return "\n".join(lines) + "\n"


def _conditions(
    event: Tournament, numbers: Mapping[Player, int], rounds: int | None
) -> Iterator[str]:
    scoring, players = event.regulations.scoring, event.by_id()
    if rounds:
        yield f"142 {rounds}"
    yield f"152 {event.regulations.first_color[0].upper()}"
    points = {
        "W": scoring.win, "D": scoring.draw, "L": scoring.loss, "A": scoring.absence,
        "P": scoring.bye,
    }  # fmt: skip
    if (adjourned := _for_adjourned(event)) != scoring.draw:
        points["X"] = adjourned
    if scoring != Scoring() or "X" in points:
        yield "162  " + "    ".join(f"{code}{it:4.1f}" for code, it in points.items())
    for player, number in numbers.items():
        for round, bonus in player.bonus.items():
            yield f"250      {bonus:4.1f} {round:3} {round:3} {number:4} {number:4}"
    for apart in event.separations:
        group = [f"{numbers[players[id]]:5}" for id in apart.players if id in players]
        if len(group) > 1:
            yield f"260 {apart.first:3} {apart.last:3}{''.join(group)}"


def _cell(outing: Outing, numbers: Mapping[Player, int]) -> str:
    color = {True: "w", False: "b", None: "-"}[outing.color]
    mark = outing.mark if outing.rated else _UNRATED.get(outing.mark, outing.mark)
    opponent = f"{numbers[outing.opponent]:4}" if outing.opponent else "0000"
    return f"  {opponent} {color} {mark:1}"


def _line(number: int, who: Entrant, points: float, place: int | None, cells: list[str]) -> str:
    born = f"{who.born}/00/00" if len(who.born) == 4 else who.born
    rating = "" if who.rating is None else max(1, who.rating)  # a club's may be below that
    score = f"{points:4.1f}" if points < 100 else f"{points:4.0f}"
    return (
        f"001 {number:4} {who.sex:1}{who.title:>3} {who.name:33.33} {rating:>4} "
        f"{who.federation:3} {who.fide_id:>11} {born:10} {score} {place or '':>4}{''.join(cells)}"
    )
