"""Which of an event's games FIDE rates (Handbook B.02, and its rules for rapid and blitz)."""

from regence.tournament.model import Tournament
from regence.tournament.pairing import systems
from regence.tournament.ratings.rate_of_play import RateOfPlay, rate_of_play
from regence.tournament.results import SCORES
from regence.tournament.standings.player_rounds import Outing, Outings, outings_of

_UNCAPPED_SINCE = "2025-10-01"  # the 400-point rule, for players from 2650
_WIDEST_GAP_SINCE = "2024-12-01"  # the 600-point rule of rapid and blitz


def obstacle(event: Tournament) -> str:
    """Why FIDE has no rating for an event of this kind. Empty if it has one."""
    rules, rate = event.regulations, rate_of_play(event.regulations.time)
    if rules.variant != "standard":
        return "FIDE does not rate variants"
    if rules.online:
        return "FIDE does not rate online games"
    if rate.speed in ("untimed", "correspondence"):
        return f"FIDE does not rate {rate.speed} games"
    if rate.minutes is not None and rate.minutes <= 3:
        return "FIDE does not rate games of three minutes or less"
    return ""


def caps_every_lead(event: Tournament) -> bool:
    """Whether the 400-point rule holds also for players rated 2650 or more."""
    is_fast = rate_of_play(event.regulations.time).speed in ("rapid", "blitz")
    return is_fast or _began_before(event, _UNCAPPED_SINCE)


def rated_outings(event: Tournament, rounds: int) -> tuple[Outings, list[str]]:
    """In the first so many rounds; and the reasons for which some games are left out."""
    rate, outings = rate_of_play(event.regulations.time), outings_of(event, rounds)
    reasons = dict[str, None]()
    if systems.is_match(event):
        if any(player.entrant.rating is None for player in event.players):
            return {it: [] for it in outings}, ["A match with an unrated player is not rated."]
        decided = min(_deciding_round(event, own) for own in outings.values())
        if any(it.rated for own in outings.values() for it in own[decided:]):
            reasons["Games played after the match was won are not rated."] = None
        outings = {player: own[:decided] for player, own in outings.items()}
    has_gap_rule = not _began_before(event, _WIDEST_GAP_SINCE)
    rated: Outings = {player: [] for player in outings}
    for player, own in outings.items():
        for outing in own:
            if not (outing.rated and outing.opponent):
                continue
            pair = player.entrant.rating, outing.opponent.entrant.rating
            if reason := _why_unrated([it for it in pair if it], rate, has_gap_rule=has_gap_rule):
                reasons[reason] = None
            else:
                rated[player].append(outing)
    return rated, list(reasons)


def _deciding_round(event: Tournament, own: list[Outing]) -> int:
    """The round in which this player won the match (6.2), or else the last."""
    score = 0.0
    for round, outing in enumerate(own, 1):
        score += 1 if outing.mark == "+" else SCORES.get(outing.mark, 0)
        if event.planned and 2 * score > event.planned:
            return round
    return len(own)


def _why_unrated(known: list[int], rate: RateOfPlay, *, has_gap_rule: bool) -> str:
    """For a game whose players have these ratings, if they have any."""
    highest = max(known, default=0)
    if rate.speed in ("rapid", "blitz"):
        if has_gap_rule and highest > 2600 and highest - min(known) >= 600:
            return "A game is not rated if a player above 2600 leads by 600 points or more."
    elif rate.minutes is not None:
        for rating, minutes in ((1800, 90), (2400, 120)):  # 1.1
            if highest >= rating and rate.minutes < minutes:
                return (
                    f"The games of players rated {rating} or more are not rated,"
                    f" since they need {minutes} minutes each for 60 moves."
                )
    return ""


def _began_before(event: Tournament, date: str) -> bool:
    return bool(event.date) and event.date < date
