"""Team matches: line-ups in board order, defaults, and the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from regence.board.piece import Color
from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Pairing, Player, Round, Tournament
from regence.tournament.pairing.berger import berger_table
from regence.tournament.results import MARKS, forfeit


class Fixture(NamedTuple):
    """One match between two teams."""

    teams: tuple[str, str]  # home and away
    first: int  # its top board's number in the round
    boards: list[tuple[Pairing, Color]]  # each with the home team's colour
    score: tuple[float, float]
    board_count: tuple[float, float]  # the lower is better: its points came on higher boards

    @property
    def is_over(self) -> bool:
        return all(pairing.result for pairing, _ in self.boards)


@dataclass
class TeamStanding:
    name: str
    place: int = 1
    matches: int = 0
    match_points: int = 0
    game_points: float = 0
    board_count: float = 0


def squad_of(event: Tournament, team: str) -> list[Player]:
    return [player for player in event.players if player.entrant.team == team]


def _home_color(event: Tournament, board: int) -> Color:
    return (board % 2 == 1) == (event.regulations.first_color == "white")


def next_round(event: Tournament) -> Round:
    """Whoever is missing, those below him move up, and a reserve comes in at the bottom."""
    if len(event.teams) < 2:
        raise TournamentError(f"a team match needs two teams, and there are {len(event.teams)}")
    number, size, round = len(event.rounds) + 1, event.regulations.boards, Round([])
    table = berger_table(len(event.teams), event.regulations.cycles)
    for earlier, (played, due) in enumerate(zip(event.rounds, table, strict=False), 1):
        matches = {frozenset(event.teams[team] for team in match) for match in due}
        if set(map(frozenset, played.matches)) != matches:  # as may be in an imported event
            raise TournamentError(
                f"round {earlier} is not from the Berger table, so it cannot go on"
            )
    for home, away in table[number - 1]:
        round.matches.append(match := (event.teams[home], event.teams[away]))
        sides = [
            [it.id for it in squad_of(event, team) if it.is_free_in(number)] + [None] * size
            for team in match
        ]
        for board, ours, theirs in zip(range(1, size + 1), *sides, strict=False):
            white, black = (ours, theirs) if _home_color(event, board) else (theirs, ours)
            default = forfeit(bool(white), bool(black))
            round.pairings.append(Pairing(white, black, default, automatic=bool(default)))
    return round


def fixtures_of(event: Tournament, number: int) -> list[Fixture]:
    round, size, fixtures = event.round(number), event.regulations.boards, []
    for index, teams in enumerate(round.matches):
        pairings = round.pairings[index * size : (index + 1) * size]
        boards = [(it, _home_color(event, board)) for board, it in enumerate(pairings, 1)]
        home, away = (
            [
                event.regulations.scoring.of(MARKS[it.result][color != is_home]) if it.result else 0
                for it, color in boards
            ]
            for is_home in (True, False)
        )
        counts = [sum(n * points for n, points in enumerate(side, 1)) for side in (home, away)]
        fixtures.append(
            Fixture(teams, index * size + 1, boards, (sum(home), sum(away)), (counts[0], counts[1]))
        )
    return fixtures


def line_up(event: Tournament, number: int, team: str, ids: Sequence[int | None]) -> str:
    """From the top board down. None, or a list that is too short, defaults a board."""
    event.require_open()
    fixture = next((it for it in fixtures_of(event, number) if team in it.teams), None)
    if fixture is None:
        raise TournamentError(f"{team} has no match in round {number}")
    if len(ids) > len(fixture.boards):
        raise TournamentError(f"the match has only {len(fixture.boards)} boards")
    chosen = [event.player(id) for id in ids if id is not None]
    for player in chosen:
        if player.entrant.team != team:
            raise TournamentError(f"{player.name} is not in the squad of {team}")
        if chosen.count(player) > 1:
            raise TournamentError(f"{player.name} cannot play on two boards")
    padded = [*ids, *[None] * (len(fixture.boards) - len(ids))]
    for board, (id, (pairing, color)) in enumerate(zip(padded, fixture.boards, strict=True), 1):
        side = "white" if color == (team == fixture.teams[0]) else "black"
        if getattr(pairing, side) != id:
            pairing.require_unplayed(f"board {board}")
            setattr(pairing, side, id)
            pairing.result = forfeit(bool(pairing.white), bool(pairing.black))
            pairing.automatic = bool(pairing.result)
    for player in chosen:
        player.byes.pop(number, None)
    names = listed((event.player(id).name if id else "nobody" for id in padded), len(padded))
    out_of_order = chosen != sorted(chosen, key=lambda player: player.number)
    return (
        f"Round {number}: {team} fields {names}." + " That is not its board order." * out_of_order
    )


def team_standings(event: Tournament, rounds: int) -> list[TeamStanding]:
    """By match points, two for a win; then by game points, and by board count."""
    table = {team: TeamStanding(team) for team in event.teams}
    for number in range(1, rounds + 1):
        for fixture in fixtures_of(event, number):
            for side, team in enumerate(fixture.teams):
                own, other = fixture.score[side], fixture.score[not side]
                row = table.setdefault(team, TeamStanding(team))
                row.game_points += own
                row.board_count += fixture.board_count[side]
                row.matches += fixture.is_over
                if fixture.is_over and own:
                    row.match_points += (own > other) + (own >= other)
    merits = {it.name: (-it.match_points, -it.game_points, it.board_count) for it in table.values()}
    order = sorted(merits.values())
    for row in table.values():
        row.place = order.index(merits[row.name]) + 1
    return sorted(table.values(), key=lambda row: row.place)
