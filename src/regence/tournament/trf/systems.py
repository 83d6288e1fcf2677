"""Which system a TRF file is of: by its line 192, by the words of line 092, or by its games."""

import math
import re
from collections import Counter
from dataclasses import replace

from regence.tournament.errors import listed
from regence.tournament.model import Pairing, Player, Round, Tournament
from regence.tournament.pairing.systems import ROUND_ROBIN
from regence.tournament.regulations import LONGEST_TEXT
from regence.tournament.results import is_forfeit
from regence.tournament.standings.player_rounds import outings_of

_TEAMS = re.compile(r"TEAM|MANNSCHAFT|[EÉ]QUIP|SQUADRE|DRU[ZŻŽ]", re.I)
_SWISS = re.compile(r"SWISS|DUTCH|SCHWEIZ|SUISSE|SU[IÍ][ZCÇ]O|SVIZZER|ZWITSERS|SZWAJCAR", re.I)
_NOT_PAIRED_HERE = re.compile(
    r"DUBOV|BURSTEIN|\bLIM\b|KNOCK|SCHEV|SCHILLER|DOUBLE.?SWISS|DUTCH_2017|CUSTOM|KEIZER", re.I
)
_MOST_IDLE = 20  # players with no opponent in a round, among whom forfeits are looked for


def is_of_teams(stated: str, codes: set[str]) -> bool:
    """`codes` are those of the file's lines. An individual event may list its players' clubs."""
    if _TEAMS.search(stated):
        return True
    is_individual = re.search("INDIVID|_", stated, re.I)
    return not is_individual and bool(codes & {"310", "352"})


def recognise(event: Tournament, stated: str, *, is_ours: bool) -> list[str]:
    """Give an individual event, which is so far a Swiss, its system. Returns notes."""
    rules, count = event.regulations, len(event.players)
    rounds = max(rules.rounds or 0, len(event.rounds), 1)
    is_round_robin = bool(ROUND_ROBIN.search(stated)) and count > 1
    if count == 2 and ("MATCH" in stated.upper() or (rounds > 1 and not is_ours)):
        event.regulations = replace(rules, system="match", rounds=rounds)
        return []
    # Berger's own table swaps no rounds between its cycles, which `make_the_table` has to know.
    is_unswapped = not is_ours and re.match("BERGER_(DOUBLE|.*_G[2-9])", stated, re.I)
    if _NOT_PAIRED_HERE.search(stated) or is_unswapped:
        event.other_system = stated[:LONGEST_TEXT]
    notes = []
    if not is_round_robin:
        if event.other_system or _SWISS.search(stated) or not _have_all_met(event, rounds):
            return []
        notes.append("The file names no system. All have met all, so it is read as a round robin.")
    repeats = re.search(r"_G([0-9]{1,2})\b", stated, re.I)
    is_double = re.search("DOUBLE|DOPP|DOBLE", stated, re.I)
    cycles = int(repeats[1]) if repeats else 2 if is_double else 1
    cycles = max(cycles, math.ceil(rounds / (count - 1 + count % 2)))
    event.regulations = replace(rules, system="round-robin", cycles=cycles, rounds=None)
    _read_forfeits(event)
    if _clear_free_days(event):
        notes.append("The file gives points for free days, which score nothing in a round robin.")
    return notes if is_ours else notes + _find_withdrawals(event)


def _meetings(event: Tournament) -> Counter[frozenset[int]]:
    return Counter(frozenset(pairing.players) for _, _, pairing in event.pairings())


def _have_all_met(event: Tournament, rounds: int) -> bool:
    count, meetings = len(event.players), _meetings(event)
    if count < 3 or any(player.byes for player in event.players):
        return False
    cycles, rest = divmod(rounds, count - 1 + count % 2)
    is_complete = len(meetings) == count * (count - 1) // 2
    return is_complete and not rest and set(meetings.values()) == {cycles}


def _read_forfeits(event: Tournament) -> None:
    """Some programs write a forfeit as a bye, with no opponent."""
    meetings = _meetings(event)
    for number, round in enumerate(event.rounds, 1):
        idle = _idle(event, round)
        if len(idle) > _MOST_IDLE:
            continue
        absent = [player for player in idle if player.byes.get(number, "zero") == "zero"]
        winners = [player for player in idle if player.byes.get(number) in ("pairing", "full")]
        for winner in winners:
            unmet = [
                it
                for it in absent
                if meetings[frozenset((winner.id, it.id))] < event.regulations.cycles
            ]
            if len(unmet) == 1:
                round.pairings.append(Pairing(winner.id, unmet[0].id, "+-"))
                meetings[frozenset((winner.id, unmet[0].id))] += 1
                absent.remove(unmet[0])
                del winner.byes[number]


def _clear_free_days(event: Tournament) -> bool:
    """Whether the file gave points for any."""
    had_points = False
    for number, round in enumerate(event.rounds, 1):
        if len(idle := _idle(event, round)) == 1:
            had_points |= idle[0].byes.pop(number, "zero") != "zero"
    for player in event.players:
        player.byes = {n: bye for n, bye in player.byes.items() if n <= len(event.rounds)}
    return had_points


def _idle(event: Tournament, round: Round) -> list[Player]:
    seated = {id for pairing in round.pairings for id in pairing.players}
    return [player for player in event.players if player.id not in seated]


def _find_withdrawals(event: Tournament) -> list[str]:
    """TRF has no mark for one. It matters only for a player who played less than half."""
    if len(event.rounds) < (event.planned or 0):
        return []
    for player, own in outings_of(event).items():
        games = [(round, it) for round, it in enumerate(own, 1) if it.opponent]
        kept = len("".join(it.mark or "?" for _, it in games).rstrip("-"))
        if kept < len(games) and 2 * sum(it.is_played for it in own) < len(games):
            withdraw_from(event, player, games[kept][0])
    names = listed(player.name for player in event.players if player.left)
    if not names:
        return []
    return [f"Taken to have withdrawn, for forfeiting all their remaining games: {names}."]


def withdraw_from(event: Tournament, player: Player, round: int) -> None:
    """As the organiser's withdrawal leaves things, so that a reinstatement can undo it."""
    player.left = round
    if event.regulations.is_all_paired_at_once:
        for later in event.rounds[round - 1 :]:
            for pairing in later.pairings:
                if player.id in pairing.players and is_forfeit(pairing.result):
                    pairing.automatic = True
    else:
        player.byes = {n: bye for n, bye in player.byes.items() if n < round or bye != "zero"}
