"""Sets requested byes aside while they do not count, and brings them back when they do."""

from regence.tournament.model import Player, Tournament


def settle_byes(tournament: Tournament) -> None:
    """Call it whenever the rounds that are held, or who plays in them, may have changed."""
    for player in tournament.players:
        settle_byes_of(tournament, player)


def settle_byes_of(tournament: Tournament, player: Player) -> None:
    """No bye comes back in a round that is paired, since that would change a played round."""
    last = min(tournament.last_round, player.left - 1) if player.left else tournament.last_round
    for round in range(
        len(tournament.rounds) + 1, max([0, *player.byes, *player.dormant_byes]) + 1
    ):
        if round > last and round in player.byes:
            bye = player.byes.pop(round)
            if bye != "pairing":
                player.dormant_byes[round] = bye
        elif round <= last and round in player.dormant_byes:
            player.byes.setdefault(round, player.dormant_byes.pop(round))
