"""Changes to the rounds and the regulations. They answer and refuse as those in `entering` do."""

import datetime
from dataclasses import fields

from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Pairing, Round, Tournament
from regence.tournament.pairing import swiss, teams
from regence.tournament.pairing.byes import settle_byes
from regence.tournament.pairing.round_robin import make_the_table
from regence.tournament.pairing.seeding import reseed, seed
from regence.tournament.regulations import FIXED, MAX_ROUNDS, Regulations, checked, date_from
from regence.tournament.results import MARKS, Result, is_forfeit, shown


def pair(
    event: Tournament, pairer: swiss.Pairer, *, by_hand: bool = False, postponed: bool = False
) -> str:
    """The next round; or of a round robin or a match, all. `postponed` allows unfinished games."""
    event.require_open()
    rules, number = event.regulations, len(event.rounds) + 1
    if number > (event.planned or MAX_ROUNDS):
        raise TournamentError(f"all {number - 1} rounds have been paired")
    if number == 1:
        event.paired_on = datetime.date.today().isoformat()
    if rules.is_all_paired_at_once:
        return make_the_table(event)
    if event.rounds and not event.rounds[-1].pairings:
        raise TournamentError(f"round {number - 1} has no games: pair it by hand, or take it back")
    if not postponed and (missing := _unfinished(event, adjourned=False)):
        raise TournamentError(f"there is no result yet in {missing}")
    if rules.system == "teams":
        round = teams.next_round(event)
    else:
        round = Round([])
        for white, black in () if by_hand else swiss.next_round(event, pairer):
            if black:
                round.pairings.append(Pairing(white.id, black.id))
            else:
                white.byes[number] = "pairing"
    event.rounds.append(round)
    return f"Round {number} is {'paired' if round.pairings else 'open, to be paired by hand'}."


def _unfinished(event: Tournament, *, adjourned: bool = True) -> str:
    places = (
        f"round {number} board {board}"
        for number, board, pairing in event.pairings()
        if not pairing.result and (adjourned or pairing.adjourned is None)
    )
    return listed(places, 5)


def unpair(event: Tournament) -> str:
    """Take back the last round, or a whole table."""
    event.require_open()
    if not event.rounds:
        raise TournamentError("no round has been paired")
    first = 1 if event.regulations.is_all_paired_at_once else len(event.rounds)
    for number, board, pairing in event.pairings():
        if number >= first:
            pairing.require_unplayed(f"round {number} board {board}")
    del event.rounds[first - 1 :]
    for player in event.players:
        player.byes = {
            n: bye
            for n, bye in player.byes.items()
            if n < first or (bye != "pairing" and n >= player.joined)
        }
        player.joined, player.left = (
            min(player.joined, first),
            player.left and min(player.left, first),
        )
    settle_byes(event)
    reseed(event)
    return f"The pairings {'are' if first == 1 else f'of round {first} are'} taken back."


def set_result(event: Tournament, number: int, board: int, result: Result | None) -> str:
    """Also rounds later: the pairings made since then stand."""
    pairing, players = event.pairing(number, board), event.by_id()
    if len(pairing.players) < 2:
        missing = MARKS[result][pairing.black is None] if result else ""
        if not is_forfeit(result) or missing != "-" or (not pairing.players and result != "--"):
            raise TournamentError(f"board {board} is defaulted: change the line-up first")
    if result is None:
        event.require_open()
    before, pairing.result, pairing.automatic = pairing.result, result, False
    pairing.adjourned = None
    white, black = (players[id].name if id else "nobody" for id in (pairing.white, pairing.black))
    change = f", in place of {shown(before)}" * bool(before and before != result)
    winner = {"1-0": pairing.white, "0-1": pairing.black}.get(result or "")
    if event.teams and winner:  # a card has the home team first, whatever its colour
        change += f", a win for {players[winner].entrant.team}"
    return (
        f"Round {number}, board {board}, {white} – {black}: {shown(result) or 'no result'}{change}."
    )


def set_date(event: Tournament, number: int, text: str) -> str:
    """Also of a round that is still to be paired. An empty text takes the date away."""
    if not 0 < number <= event.last_round:
        raise TournamentError(f"there is no round {number}")
    if date := date_from(text.strip()):
        event.dates[number] = date
    else:
        event.dates.pop(number, None)
    if date := event.date_of(number):
        return f"Round {number} is on {date}. {_out_of_order(event, number, date)}".strip()
    return f"Round {number} has no date."


def _out_of_order(event: Tournament, number: int, date: str) -> str:
    """It is only remarked on, since a round may be postponed or brought forward."""
    for earlier in range(number - 1, 0, -1):
        if event.date_of(earlier) > date:
            return f"That is before round {earlier}, which is on {event.date_of(earlier)}."
    for later in range(number + 1, event.last_round + 1):
        if "" < event.date_of(later) < date:
            return f"That is after round {later}, which is on {event.date_of(later)}."
    return ""


def regulate(event: Tournament, wish: Regulations) -> str:
    before, after = event.regulations, checked(wish)
    changed = [
        it.name for it in fields(after) if getattr(before, it.name) != getattr(after, it.name)
    ]
    if fixed := [name.replace("_", " ") for name in changed if name in FIXED and event.rounds]:
        raise TournamentError(f"the {listed(fixed)} cannot change once a round is paired")
    if event.players and {"system", "ratings"} & set(changed):
        raise TournamentError("the system and the ratings cannot change once players are entered")
    if "ratings" in changed and after.ratings == "club" and not event.roster:
        raise TournamentError("club ratings need a club")
    if "rounds" in changed or (before.scoring, before.breaks) != (after.scoring, after.breaks):
        event.require_open()
    event.regulations = after
    if after.rounds and after.rounds < len(event.rounds):
        later = (it for round in event.rounds[after.rounds :] for it in round.pairings)
        if after.system == "swiss" or any(it.has_begun for it in later):
            raise TournamentError(f"{len(event.rounds)} rounds have already been paired")
        del event.rounds[after.rounds :]
    elif (
        "rounds" in changed
        and after.system == "match"
        and 0 < len(event.rounds) < (after.rounds or 0)
    ):
        make_the_table(event)
    if "order" in changed:
        seed(event)
    if "rounds" in changed:
        settle_byes(event)
    return (
        f"The regulations are changed: {listed(it.replace('_', ' ') for it in changed) or 'none'}."
    )


def rounds_begun(event: Tournament) -> int:
    """The forfeits of one who has withdrawn count at once only if nothing else is left."""
    is_over = all(it.result for _, _, it in event.pairings())
    return max((n for n, _, it in event.pairings() if it.has_begun or is_over), default=0)


def finish(event: Tournament) -> str:
    """It may be before the last round. What nobody has begun to play is then dropped."""
    event.require_open()
    dropped = listed(range(rounds_begun(event) + 1, len(event.rounds) + 1))
    del event.rounds[rounds_begun(event) :]
    if not event.rounds:
        raise TournamentError("no game has been played")
    if missing := _unfinished(event):
        raise TournamentError(f"there is no result yet in {missing}")
    event.finished = True
    settle_byes(event)
    return (
        "The tournament is finished."
        + f" Round {dropped} had not begun, and is dropped." * bool(dropped)
    )


def reopen(event: Tournament) -> str:
    if not event.finished:
        raise TournamentError("the tournament is not finished")
    event.finished = False
    settle_byes(event)
    return "The tournament is reopened."
