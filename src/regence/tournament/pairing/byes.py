"""Keeps the byes that players asked for while they do not count, so that they can come back."""

from regence.tournament.model import Player, Tournament


def settle_byes(event: Tournament) -> None:
    """Call it whenever the rounds that are held, or who plays in them, may have changed."""
    for player in event.players:
        settle_byes_of(event, player)


def settle_byes_of(event: Tournament, player: Player) -> None:
    """No bye comes back in a round that is paired, since that would change a played round."""
    last = min(event.last_round, player.left - 1) if player.left else event.last_round
    for round in range(len(event.rounds) + 1, max([0, *player.byes, *player.dormant_byes]) + 1):
        if round > last and round in player.byes:
            bye = player.byes.pop(round)
            if bye != "pairing":
                player.dormant_byes[round] = bye
        elif round <= last and round in player.dormant_byes:
            player.byes.setdefault(round, player.dormant_byes.pop(round))
