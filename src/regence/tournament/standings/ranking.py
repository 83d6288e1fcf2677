"""Who stands where."""

from typing import NamedTuple

from regence.tournament import gacrux_adapter
from regence.tournament.model import Player, Tournament
from regence.tournament.pairing import systems
from regence.tournament.round_actions import rounds_begun
from regence.tournament.standings.player_rounds import (
    ABSENT,
    Outing,
    Outings,
    outings_of,
    points_of,
)
from regence.tournament.trf.writer import bare_report


class Standing(NamedTuple):
    player: Player
    place: int | None  # None for one whose games are annulled
    points: float
    tiebreaks: list[float | None]
    outings: list[Outing]


def rounds_with_results(event: Tournament) -> int:
    begun = rounds_begun(event)
    return max(
        (round for round, _, it in event.pairings() if it.result and round <= begun), default=0
    )


def standings(event: Tournament, rounds: int) -> list[Standing]:
    """After so many rounds. A game with no result yet counts as one that was not played."""
    rules, outings = event.regulations, outings_of(event, rounds)
    annulled = _annulled(event)
    counted: Outings = {
        player: [it if it.mark and not annulled & {player, it.opponent} else ABSENT for it in own]
        for player, own in outings.items()
    }
    points = [points_of(own, rules.scoring) for own in counted.values()]
    has_games = any(it.opponent for own in counted.values() for it in own)
    if has_games and rules.breaks and rules.system != "teams":
        report = bare_report(event, counted, rounds)
        merits = gacrux_adapter.ranking(
            report,
            rounds,
            rules.breaks,
            is_swiss=not systems.is_predetermined(event),
            most_points=rules.scoring.win * _most_games(event, rounds, outings, annulled),
        )
        keys = [float(rank) for rank, _ in merits]
        breaks = [
            # The direct encounter gives a rank among the tied, and 0 where it decides nothing.
            [
                None if code.startswith("DE") and not it else it
                for code, it in zip(rules.breaks, values, strict=True)
            ]
            for _, values in merits
        ]
    else:
        keys, breaks = [-it for it in points], [[None] * len(rules.breaks)] * len(points)
    order = sorted(range(len(keys)), key=lambda at: (event.players[at] in annulled, keys[at]))
    rows, places = [], dict[float, int]()
    for row, at in enumerate(order, 1):
        player = event.players[at]
        place = None if player in annulled else places.setdefault(keys[at], row)
        rows.append(Standing(player, place, points[at], breaks[at], outings[player]))
    return rows


def _most_games(event: Tournament, rounds: int, outings: Outings, annulled: set[Player]) -> int:
    """A free day scores nothing in a round robin, nor does a game that is annulled."""
    if not systems.is_predetermined(event):
        return rounds
    return max(
        sum(it.opponent is not None and it.opponent not in annulled for it in own)
        for player, own in outings.items()
        if player not in annulled
    )


def _annulled(event: Tournament) -> set[Player]:
    """Who left a round robin before he had played half of it. His games are still rated."""
    if event.regulations.system != "round-robin":
        return set()
    return {
        player
        for player, own in outings_of(event).items()
        if player.left
        and 2 * sum(it.is_played for it in own) < sum(bool(it.opponent) for it in own)
    }
