"""Pairs a Swiss round through gacrux, and says why when no pairing is allowed."""

from collections.abc import Callable
from itertools import combinations

from regence.tournament.errors import TournamentError, listed
from regence.tournament.gacrux_adapter import Pairs
from regence.tournament.model import Player, Tournament
from regence.tournament.standings.player_rounds import ABSENT, Outing, Outings, outings_of
from regence.tournament.trf.writer import bare_report

Pairer = Callable[[str, int], Pairs]
MAX_PLAYERS = 2000  # since gacrux keeps facts about each pair of them
_EXAMINED = 200  # players; a larger field is stuck only for a reason that is plain at once


def next_round(event: Tournament, pairer: Pairer) -> list[tuple[Player, Player | None]]:
    """A game with no result counts as a draw, unless its report gave it other points."""
    if event.other_system:
        raise TournamentError(f"it is paired by {event.other_system}, not by the Dutch system")
    round = len(event.rounds) + 1
    free = [player for player in event.players if player.is_free_in(round)]
    if len(free) < 2:
        raise TournamentError(f"round {round} needs two players, and has {len(free)}")
    if len(event.players) > MAX_PLAYERS:
        raise TournamentError(f"a Swiss is paired for up to {MAX_PLAYERS:,} players; make sections")
    with_bye = listed(it.name for it in event.players if it.byes.get(round) == "pairing")
    if with_bye and len(free) % 2:
        raise TournamentError(
            f"round {round} cannot be paired: {with_bye} already has its bye, and an odd number"
            " of players is left. Take that bye back, or make it a full-point bye"
        )
    outings, draw = outings_of(event, round), event.regulations.scoring.draw
    for player, own in outings.items():
        own[:-1] = [
            it if it.mark else it._replace(mark="=" if it.adjourned in (None, draw) else "?")
            for it in own[:-1]
        ]
        # gacrux would pair a player who has been given the round's bye beforehand.
        own[-1] = Outing("") if player.is_free_in(round) else ABSENT
    pairs = pairer(bare_report(event, outings, event.planned or round + 1), round)
    if not pairs:
        why = _obstacle(event, free, outings, round)
        raise TournamentError(
            f"round {round} cannot be paired: {why}. Pair it by hand, or finish the tournament"
        )
    players = event.players
    return [(players[white - 1], players[black - 1] if black else None) for white, black in pairs]


def _obstacle(event: Tournament, free: list[Player], outings: Outings, round: int) -> str:
    import networkx

    for_bye = [it for it in free if not any(its.mark in ("U", "+", "F") for its in outings[it])]
    if len(free) % 2 and not for_bye:
        return "the number is odd, and everybody has already had a bye or a win without play"
    barred = {
        it: {it.id, *(o.opponent.id for o in outings[it] if o.opponent and o.is_played)}
        for it in free
    }
    verb = "met"
    for apart in event.separations:
        for player in free if apart.first <= round <= apart.last else ():
            if player.id in apart.players:
                barred[player].update(apart.players)
                verb = "met, or may not meet,"
    ids = {player.id for player in free}
    stuck = [it for it in free if barred[it] >= ids]
    if len(stuck) == len(free):
        return f"everybody has {verb} everybody else"
    if stuck and not (len(stuck) == 1 == len(free) % 2 and stuck[0] in for_bye):
        names = listed(it.name for it in stuck)
        return f"{names} {'have' if stuck[1:] else 'has'} {verb} all the others"
    if len(free) <= _EXAMINED:
        graph = networkx.Graph(
            (a.id, b.id) for a, b in combinations(free, 2) if b.id not in barred[a]
        )
        graph.add_edges_from((0, player.id) for player in for_bye if len(free) % 2)
        if 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) < len(free):
            return f"every way of pairing it brings together two who have {verb.rstrip(',')}" + (
                ", or gives a second bye" * (len(free) % 2)
            )
    return (
        "every pairing of new opponents would give somebody one colour three times running,"
        " or three times more than the other"
    )
