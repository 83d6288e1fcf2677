"""Recognises the system of a TRF file from its line 192, the words of line 092, or its games."""

import math
import re
from collections import Counter
from dataclasses import replace

from regence.support.messages import Message
from regence.tournament.audit.templates import note
from regence.tournament.messages import series
from regence.tournament.model import Pairing, Player, Round, Tournament
from regence.tournament.pairing.berger import rounds_per_cycle
from regence.tournament.pairing.systems import ROUND_ROBIN
from regence.tournament.regulations import LONGEST_TEXT
from regence.tournament.results import is_forfeit
from regence.tournament.standings.player_rounds import pairing_cards

_TEAMS = re.compile(r"TEAM|MANNSCHAFT|[EÉ]QUIP|SQUADRE|DRU[ZŻŽ]", re.I)
_SWISS = re.compile(r"SWISS|DUTCH|SCHWEIZ|SUISSE|SU[IÍ][ZCÇ]O|SVIZZER|ZWITSERS|SZWAJCAR", re.I)
_NOT_PAIRED_HERE = re.compile(
    r"DUBOV|BURSTEIN|\bLIM\b|KNOCK|SCHEV|SCHILLER|DOUBLE.?SWISS|DUTCH_2017|CUSTOM|KEIZER", re.I
)
_MAX_IDLE = 20  # players with no opponent in a round, among whom forfeits are looked for


def is_of_teams(stated: str, codes: set[str]) -> bool:
    """`codes` are those of the file's lines. An individual event may list its players' clubs."""
    if _TEAMS.search(stated):
        return True
    is_individual = re.search("INDIVID|_", stated, re.I)
    return not is_individual and bool(codes & {"310", "352"})


def recognise(tournament: Tournament, stated: str, *, is_ours: bool) -> list[Message]:
    """Set the system of an individual tournament, which is a Swiss until now. Return notes."""
    rules, count = tournament.regulations, len(tournament.players)
    rounds = max(rules.rounds or 0, len(tournament.rounds), 1)
    is_round_robin = bool(ROUND_ROBIN.search(stated)) and count > 1
    if count == 2 and ("MATCH" in stated.upper() or (rounds > 1 and not is_ours)):
        tournament.regulations = replace(rules, system="match", rounds=rounds)
        return []
    # Berger's own table swaps no rounds between its cycles, which `pair_all_rounds` has to know.
    is_unswapped = not is_ours and re.match("BERGER_(DOUBLE|.*_G[2-9])", stated, re.I)
    if _NOT_PAIRED_HERE.search(stated) or is_unswapped:
        tournament.other_system = stated[:LONGEST_TEXT]
    notes = []
    if not is_round_robin:
        if (
            tournament.other_system
            or _SWISS.search(stated)
            or not _have_all_met(tournament, rounds)
        ):
            return []
        notes.append(note("trf_read_as_round_robin"))
    cycles = max(_stated_cycles(stated), math.ceil(rounds / rounds_per_cycle(count)))
    tournament.regulations = replace(rules, system="round-robin", cycles=cycles, rounds=None)
    _read_forfeits(tournament)
    if _clear_free_days(tournament):
        notes.append(note("trf_free_days_cleared"))
    return notes if is_ours else notes + _find_withdrawals(tournament)


def _stated_cycles(stated: str) -> int:
    if repeats := re.search(r"_G([0-9]{1,2})\b", stated, re.I):
        return int(repeats[1])
    return 2 if re.search("DOUBLE|DOPP|DOBLE", stated, re.I) else 1


def _meetings(tournament: Tournament) -> Counter[frozenset[int]]:
    return Counter(frozenset(pairing.players) for _, _, pairing in tournament.pairings())


def _have_all_met(tournament: Tournament, rounds: int) -> bool:
    count, meetings = len(tournament.players), _meetings(tournament)
    if count < 3 or any(player.byes for player in tournament.players):
        return False
    cycles, rest = divmod(rounds, rounds_per_cycle(count))
    is_complete = len(meetings) == count * (count - 1) // 2
    return is_complete and not rest and set(meetings.values()) == {cycles}


def _read_forfeits(tournament: Tournament) -> None:
    """Some programs write a forfeit as a bye, with no opponent."""
    meetings = _meetings(tournament)
    for number, round in enumerate(tournament.rounds, 1):
        idle = _idle_players(tournament, round)
        if len(idle) > _MAX_IDLE:
            continue
        absent = [player for player in idle if player.byes.get(number, "zero") == "zero"]
        winners = [player for player in idle if player.byes.get(number) in ("pairing", "full")]
        for winner in winners:
            unmet = [
                player
                for player in absent
                if meetings[frozenset((winner.id, player.id))] < tournament.regulations.cycles
            ]
            if len(unmet) == 1:
                round.pairings.append(Pairing(winner.id, unmet[0].id, "+-"))
                meetings[frozenset((winner.id, unmet[0].id))] += 1
                absent.remove(unmet[0])
                del winner.byes[number]


def _clear_free_days(tournament: Tournament) -> bool:
    """Remove the byes of free days. Return whether the file gave points for any."""
    had_points = False
    for number, round in enumerate(tournament.rounds, 1):
        idle = _idle_players(tournament, round)
        if len(idle) == 1:
            had_points |= idle[0].byes.pop(number, "zero") != "zero"
    for player in tournament.players:
        player.byes = {n: bye for n, bye in player.byes.items() if n <= len(tournament.rounds)}
    return had_points


def _idle_players(tournament: Tournament, round: Round) -> list[Player]:
    seated = {id for pairing in round.pairings for id in pairing.players}
    return [player for player in tournament.players if player.id not in seated]


def _find_withdrawals(tournament: Tournament) -> list[Message]:
    """TRF has no mark for a withdrawal. It matters only if under half the games were played."""
    if len(tournament.rounds) < (tournament.planned_rounds or 0):
        return []
    for player, card in pairing_cards(tournament).items():
        games = [(round, game) for round, game in enumerate(card, 1) if game.opponent]
        kept = len("".join(game.mark or "?" for _, game in games).rstrip("-"))
        if kept < len(games) and 2 * sum(game.is_played for game in card) < len(games):
            withdraw_from(tournament, player, games[kept][0])
    names = series(player.name for player in tournament.players if player.left)
    if not names:
        return []
    return [note("trf_withdrawals_assumed", names=names)]


def withdraw_from(tournament: Tournament, player: Player, round: int) -> None:
    """Leave things as `player_actions.withdraw` does, so that reinstating can undo it."""
    player.left = round
    if tournament.regulations.is_all_paired_at_once:
        for later in tournament.rounds[round - 1 :]:
            for pairing in later.pairings:
                if player.id in pairing.players and is_forfeit(pairing.result):
                    pairing.automatic = True
    else:
        player.byes = {n: bye for n, bye in player.byes.items() if n < round or bye != "zero"}
