"""A whole tournament from a text, and to one."""

import secrets
from typing import Literal, TypeAlias

from regence import pgn
from regence.board.errors import quote
from regence.tournament.entrants import entrant_from
from regence.tournament.errors import TournamentError
from regence.tournament.model import MAX_PLAYERS, Player, Tournament
from regence.tournament.pgn_games import all_games
from regence.tournament.regulations import MAX_ROUNDS, date_from
from regence.tournament.standings.ranking import rounds_with_results, standings
from regence.tournament.trf.reader import Report, read_trf
from regence.tournament.trf.writer import report

Form: TypeAlias = Literal["trf", "pgn", "json"]


def new_id() -> str:
    return secrets.token_hex(6)


def is_own_format(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def read_event(text: str) -> Report:
    return Report(read_own(text), []) if is_own_format(text) else read_trf(text, new_id())


def read_own(text: str) -> Tournament:
    """A file may have been edited, so each fact is checked as if it were being entered."""
    event = Tournament.from_json(text)
    if len(event.players) > MAX_PLAYERS or len(event.rounds) > MAX_ROUNDS:
        raise TournamentError("it has too many players or rounds")
    for player in event.players:
        _check_player(event, player)
    for number, round in enumerate(event.rounds, 1):
        sides = {team for match in round.matches for team in match}
        is_short = not round.matches and any(len(it.players) < 2 for it in round.pairings)
        has_no_game = any(
            it.pgn and not any(True for _ in pgn.read_text(it.pgn)) for it in round.pairings
        )
        has_bad_score = any(not 0 <= (it.adjourned or 0) <= 9 for it in round.pairings)
        if is_short or has_no_game or has_bad_score or not sides <= {*event.teams}:
            raise TournamentError(f"round {number} has a damaged board, game or team")
    for number, date in event.dates.items():
        if not 0 < number <= MAX_ROUNDS or not date or date_from(date) != date:
            raise TournamentError(f"round {number} has a damaged date")
    if date_from(event.paired_on) != event.paired_on:
        raise TournamentError("the day of its first pairing is damaged")
    rounds = (n for it in event.separations for n in (it.first, it.last))
    if not all(0 < n <= MAX_ROUNDS for n in rounds) or not all(
        0 <= it.at < 2**33 for it in event.minutes
    ):
        raise TournamentError("its record, or its list of those who are not to meet, is damaged")
    return event


def _check_player(event: Tournament, player: Player) -> None:
    who = player.entrant
    facts = {fact: str(it) for fact, it in vars(who).items() if it and fact != "rating"}
    rounds = [*player.byes, *player.dormant_byes, *player.bonus, player.joined, player.left or 1]
    if (
        entrant_from(facts, who) != who
        or not (0 < player.number < 10_000 and player.id > 0 and abs(who.rating or 0) < 10_000)
        or not all(0 < round <= MAX_ROUNDS + 1 for round in rounds)
        or not all(0 <= bonus < 100 for bonus in player.bonus.values())
        or (event.regulations.system == "teams" and who.team not in event.teams)
    ):
        raise TournamentError(f"the entry of {quote(who.name)} is damaged")


def written(event: Tournament, form: Form) -> str:
    if form == "trf":
        table = standings(event, rounds_with_results(event))
        return report(event, {it.player: place for place, it in enumerate(table, 1)})
    return all_games(event) if form == "pgn" else event.to_json()
