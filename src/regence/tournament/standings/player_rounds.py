"""A tournament as each player had it: one outing for each round."""

from typing import NamedTuple

from regence.board.piece import Color
from regence.tournament.model import Player, Tournament
from regence.tournament.results import BYE_MARKS, MARKS, SCORES, Scoring


class Outing(NamedTuple):
    mark: str  # empty while there is no result
    opponent: Player | None = None
    color: Color | None = None
    rated: bool = False
    adjourned: float | None = None  # as in `Pairing`

    @property
    def is_played(self) -> bool:
        return self.mark in SCORES


ABSENT = Outing("Z")
Outings = dict[Player, list[Outing]]


def outings_of(event: Tournament, rounds: int | None = None) -> Outings:
    """In the first so many rounds. In one not yet paired, all are absent who have no bye."""
    count, players = len(event.rounds) if rounds is None else rounds, event.by_id()
    outings = {
        player: [
            Outing(BYE_MARKS[player.byes[round]]) if round in player.byes else ABSENT
            for round in range(1, count + 1)
        ]
        for player in event.players
    }
    for round, _, pairing in event.pairings():
        if round > count:
            break
        white, black = players.get(pairing.white or 0), players.get(pairing.black or 0)
        marks = MARKS[pairing.result] if pairing.result else ("", "")
        for player, opponent, color in ((white, black, True), (black, white, False)):
            if player:
                mark = marks[not color]
                rated = pairing.rated and mark in SCORES and opponent is not None
                outings[player][round - 1] = Outing(mark, opponent, color, rated, pairing.adjourned)
    return outings


def points_of(outings: list[Outing], scoring: Scoring) -> float:
    return round(sum(scoring.of(outing.mark) for outing in outings), 1)
