"""A round robin or a match, whose rounds are all paired at once."""

from regence.tournament.errors import TournamentError
from regence.tournament.model import Pairing, Player, Round, Tournament
from regence.tournament.pairing.berger import berger_table
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.results import forfeit


def make_the_table(event: Tournament) -> str:
    """Rounds that are already there must be from it, in any order."""
    rules, players, done = event.regulations, event.players, len(event.rounds)
    if len(players) < 2:
        raise TournamentError(f"it needs two players, and has {len(players)}")
    if (event.planned or 0) > MAX_ROUNDS:
        raise TournamentError(f"it would take more than {MAX_ROUNDS} rounds: hold a Swiss")
    is_plain_berger = event.other_system.upper().startswith("BERGER")
    if event.other_system and not is_plain_berger:
        raise TournamentError(f"it is paired by {event.other_system}, not by the Berger tables")
    step = -1 if rules.system == "match" and rules.first_color == "black" else 1
    table = [
        [(players[board[::step][0]].id, players[board[::step][1]].id) for board in boards]
        for boards in berger_table(
            len(players), rules.rounds or rules.cycles, swapped=not is_plain_berger
        )
    ]
    for number, round in enumerate(event.rounds, 1):
        games = {tuple(it.players) for it in round.pairings}
        same = [it for it in table if set(map(frozenset, it)) == set(map(frozenset, games))]
        if not same:
            raise TournamentError(
                f"round {number} is not from the Berger table, so it cannot go on"
            )
        table.remove(next((it for it in same if set(it) == games), same[0]))
    event.rounds += [Round([Pairing(*board) for board in boards]) for boards in table]
    forfeit_for_the_withdrawn(event)
    return f"Rounds {done + 1} to {len(event.rounds)} are paired."


def forfeit_for_the_withdrawn(event: Tournament) -> None:
    """All the games that they have not begun; and take that back for whoever has returned."""
    players = event.by_id()
    for round, _, pairing in event.pairings():
        if not pairing.has_begun:
            seated = [players[id] for id in pairing.players]
            pairing.result = forfeit(*(not player.left for player in seated))
            pairing.automatic = pairing.result is not None
            for player in seated:
                player.left = player.left and min(player.left, round)


def fill_the_rests(event: Tournament, new: list[Player]) -> None:
    """In a round robin of an odd number, one more can meet each player on his free day."""
    count = len(event.players)
    if count % 2 == 0 or len(new) > 1:
        raise TournamentError(
            "the table is made, and has no room: substitute them for a player who has not played,"
            " or take the table back, enter them, and pair again"
        )
    event.players += new
    table = berger_table(count + 1, event.regulations.cycles)
    for round, boards in zip(event.rounds, table, strict=False):
        white, black = (event.players[index].id for index in boards[0])
        if any(white in it.players or black in it.players for it in round.pairings):
            raise TournamentError("the rounds are not in the Berger order, and have no room")
        round.pairings.append(Pairing(white, black))
    forfeit_for_the_withdrawn(event)
