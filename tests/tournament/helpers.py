"""Builds and plays tournaments for the tests."""

from regence.tournament import player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.model import Tournament
from regence.tournament.regulations import Regulations


def tournament_of(players, club=None, **rules):
    """`players` is an entry list, or a count."""
    if isinstance(players, int):
        players = "\n".join(f"P{n} {2500 - 7 * n}" for n in range(1, players + 1))
    tournament = Tournament("event", Regulations(name="Open", **rules))
    player_actions.enter(tournament, read_entries(players), club)
    return tournament


def named(tournament, name):
    return next(player for player in tournament.players if player.name == name)


def rows_of(table):
    headings = [column.heading for column in table.columns]
    return [dict(zip(headings, row, strict=True)) for row in table.rows]


def pair(tournament, **options):
    round_actions.pair(tournament, **options)
    return boards(tournament, len(tournament.rounds))


def boards(tournament, round):
    names = {player.id: player.name for player in tournament.players}
    return [
        f"{names.get(pairing.white)}-{names.get(pairing.black)}"
        for pairing in tournament.round(round).pairings
    ]


def score(tournament, round, *results):
    """With no results, White wins every game."""
    for board, result in enumerate(results or ["1-0"] * len(tournament.round(round).pairings), 1):
        round_actions.set_result(tournament, round, board, result)


def random_tournament(chance, system, count, rounds, *, unplayed=False):
    tournament = tournament_of(count, system=system, rounds=rounds)
    results = ["1-0", "0-1", "1/2-1/2"] * 4
    if unplayed:
        results += ["+-", "-+"]
    for round in range(1, tournament.planned_rounds + 1):
        if unplayed and system == "swiss":
            bye = chance.choice(["half", "zero"])
            player_actions.give_bye(tournament, chance.choice(tournament.players), round, bye)
        if round > len(tournament.rounds):
            pair(tournament)
        score(tournament, round, *chance.choices(results, k=len(tournament.round(round).pairings)))
    return tournament
