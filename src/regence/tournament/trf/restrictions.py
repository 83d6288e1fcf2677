"""Reads the TRF lines that bind the pairing: byes, players who may not meet, and acceleration."""

import math

from regence.support.messages import Message
from regence.tournament.errors import TournamentError
from regence.tournament.model import Player, Separation, Tournament
from regence.tournament.regulations import MAX_ROUNDS
from regence.tournament.results import Bye
from regence.tournament.trf.fields import parse_players, parse_points, parse_round

CODES = ("XXZ", "XXP", "XXA", "240", "250", "260", "299")

_BYES: dict[str, Bye] = {"F": "full", "H": "half", "Z": "zero"}
_MAX_WORK = 100_000  # It bounds the time that a hostile file's restrictions can take.


class Restrictions:
    """Applies each line to the tournament at once."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._players = tournament.players_by_id()
        self._work = 0

    def read(self, code: str, line: str) -> None:
        words = line[4:].split()
        match code:
            case "XXZ":
                for player in parse_players(words, self._players):
                    player.byes.setdefault(len(self._tournament.rounds) + 1, "zero")
            case "240" if len(words) > 1 and words[0].upper() in _BYES:
                self._give_byes(_BYES[words[0].upper()], parse_round(words[1]), words[2:])
            case "XXP":
                self._separate(words, 1, MAX_ROUNDS)
            case "260":
                first, last = _parse_rounds(line[4:7], line[8:11])
                self._separate(line[11:].split(), first, last)
            case "XXA":
                for round, start in enumerate(range(9, min(len(line), 9 + 5 * MAX_ROUNDS), 5), 1):
                    players = parse_players(words[:1], self._players)
                    self._accelerate(players, range(round, round + 1), line[start : start + 4])
            case "250":
                first, last = _parse_rounds(line[14:17], line[18:21])
                ends = parse_players(line[22:31].split() or ["?"], self._players)
                ids = range(ends[0].id, ends[-1].id + 1) if ends else ()
                players = [self._players[id] for id in ids if id in self._players]
                self._accelerate(players, range(first, last + 1), line[9:13].strip() or line[4:8])
            case _:
                template = "this line {record} cannot be followed, and would change the scores"
                raise TournamentError(Message("trf_line_unsupported", template, record=code))

    def _give_byes(self, bye: Bye, round: int, numbers: list[str]) -> None:
        rounds = self._tournament.rounds
        pairings = rounds[round - 1].pairings if round <= len(rounds) else []
        paired = {id for pairing in pairings for id in pairing.players}
        for player in parse_players(numbers, self._players):
            if player.id in paired:
                template = "number {player} has both a bye and a game"
                raise TournamentError(Message("trf_bye_and_game", template, player=player.id))
            player.byes[round] = bye

    def _separate(self, numbers: list[str], first: int, last: int) -> None:
        ids = tuple(player.id for player in parse_players(numbers, self._players))
        self._count_work(len(ids) ** 2 // 10)
        self._tournament.separations.append(Separation(ids, first, last))

    def _accelerate(self, players: list[Player], rounds: range, points: str) -> None:
        self._count_work(len(players) * len(rounds))
        if bonus := parse_points(points.strip() or "0"):
            for player in players:
                player.bonus |= dict.fromkeys(rounds, bonus)

    def _count_work(self, work: int) -> None:
        self._work += 1 + work
        if self._work > _MAX_WORK:
            template = "there are too many restrictions on the pairing"
            raise TournamentError(Message("trf_too_many_restrictions", template))


def _parse_rounds(first: str, last: str) -> tuple[int, int]:
    """The ends of a range of rounds. A range of one round may leave out its last."""
    return parse_round(first), parse_round(last.strip() or first)


def accelerate_by_baku(tournament: Tournament) -> None:
    """Give the top half of the field FIDE's virtual points in the first half of the rounds."""
    rounds, win = tournament.regulations.rounds, tournament.regulations.scoring.win
    if rounds is None:
        template = "Baku acceleration needs the number of rounds, on a line 142"
        raise TournamentError(Message("trf_baku_needs_rounds", template))
    accelerated = math.ceil(rounds / 2)
    for player in tournament.players[: 2 * math.ceil(len(tournament.players) / 4)]:
        player.bonus = {
            round: win if round <= math.ceil(accelerated / 2) else win / 2
            for round in range(1, accelerated + 1)
        }
