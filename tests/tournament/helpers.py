from regence.tournament import player_actions, round_actions
from regence.tournament.entries.reader import read_entries
from regence.tournament.gacrux_adapter import dutch_pairs
from regence.tournament.model import Tournament
from regence.tournament.regulations import Regulations


def event_of(players, club=None, **rules):
    """`players` is an entry list, or a count."""
    if isinstance(players, int):
        players = "\n".join(f"P{n} {2500 - 7 * n}" for n in range(1, players + 1))
    event = Tournament("event", Regulations(name="Open", **rules))
    player_actions.enter(event, read_entries(players), club)
    return event


def named(event, name):
    return next(player for player in event.players if player.name == name)


def pair(event, **options):
    round_actions.pair(event, dutch_pairs, **options)
    return boards(event, len(event.rounds))


def boards(event, round):
    names = {player.id: player.name for player in event.players}
    return [f"{names.get(it.white)}-{names.get(it.black)}" for it in event.round(round).pairings]


def score(event, round, *results):
    """With no results, White wins every game."""
    for board, result in enumerate(results or ["1-0"] * len(event.round(round).pairings), 1):
        round_actions.set_result(event, round, board, result)


def random_event(chance, system, count, rounds, *, unplayed=False):
    event = event_of(count, system=system, rounds=rounds)
    results = ["1-0", "0-1", "1/2-1/2"] * 4 + ["+-", "-+"] * unplayed
    for round in range(1, event.planned + 1):
        if unplayed and system == "swiss":
            bye = chance.choice(["half", "zero"])
            player_actions.give_bye(event, chance.choice(event.players), round, bye)
        if round > len(event.rounds):
            pair(event)
        score(event, round, *chance.choices(results, k=len(event.round(round).pairings)))
    return event
