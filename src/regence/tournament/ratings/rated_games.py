"""Which of an event's games FIDE rates (Handbook B.02, and its rules for rapid and blitz)."""

from regence.support.messages import Message
from regence.tournament.model import Tournament
from regence.tournament.pairing import systems
from regence.tournament.ratings.rate_of_play import RateOfPlay, rate_of_play
from regence.tournament.results import SCORES
from regence.tournament.standings.player_rounds import PairingCards, PlayerRound, pairing_cards

_UNCAPPED_SINCE = "2025-10-01"  # the 400-point rule, for players from 2650
_WIDEST_GAP_SINCE = "2024-12-01"  # the 600-point rule of rapid and blitz


def why_not_rated(tournament: Tournament) -> Message | None:
    """Why FIDE has no rating for a tournament of this kind, or None if it has one."""
    rules, rate = tournament.regulations, rate_of_play(tournament.regulations.time)
    if rules.variant != "standard":
        return Message("variants_not_rated", "FIDE does not rate variants")
    if rules.online:
        return Message("online_not_rated", "FIDE does not rate online games")
    if rate.speed in ("untimed", "correspondence"):
        return Message("speed_not_rated", "FIDE does not rate {speed} games", speed=rate.speed)
    if rate.minutes is not None and rate.minutes <= 3:
        return Message("too_fast_to_rate", "FIDE does not rate games of three minutes or less")
    return None


def caps_every_lead(tournament: Tournament) -> bool:
    """Whether the 400-point rule holds also for players rated 2650 or more."""
    is_fast = rate_of_play(tournament.regulations.time).speed in ("rapid", "blitz")
    return is_fast or _began_before(tournament, _UNCAPPED_SINCE)


def rated_cards(tournament: Tournament, rounds: int) -> tuple[PairingCards, list[Message]]:
    """The rated games of the first `rounds` rounds, and the reasons why others are left out."""
    cards = pairing_cards(tournament, rounds)
    reasons = []
    if systems.is_match(tournament):
        if any(player.entrant.rating is None for player in tournament.players):
            unrated = Message("match_with_unrated", "A match with an unrated player is not rated.")
            return {player: [] for player in cards}, [unrated]
        decided = min(_deciding_round(tournament, card) for card in cards.values())
        if any(game.rated for card in cards.values() for game in card[decided:]):
            reasons.append(
                Message("match_already_won", "Games played after the match was won are not rated.")
            )
        cards = {player: card[:decided] for player, card in cards.items()}

    rate = rate_of_play(tournament.regulations.time)
    has_gap_rule = not _began_before(tournament, _WIDEST_GAP_SINCE)
    rated: PairingCards = {player: [] for player in cards}
    for player, card in cards.items():
        for game in card:
            if not (game.rated and game.opponent):
                continue
            ratings = list(filter(None, (player.entrant.rating, game.opponent.entrant.rating)))
            reason = _why_game_unrated(ratings, rate, has_gap_rule=has_gap_rule)
            if reason is None:
                rated[player].append(game)
            elif reason not in reasons:
                reasons.append(reason)
    return rated, reasons


def _deciding_round(tournament: Tournament, card: list[PlayerRound]) -> int:
    """The round in which this player won the match (6.2), or else the last."""
    score = 0.0
    for round, game in enumerate(card, 1):
        score += 1 if game.mark == "+" else SCORES.get(game.mark, 0)
        if tournament.planned_rounds and 2 * score > tournament.planned_rounds:
            return round
    return len(card)


def _why_game_unrated(
    ratings: list[int], rate: RateOfPlay, *, has_gap_rule: bool
) -> Message | None:
    """`ratings` are those of the two players, as far as they have any."""
    highest = max(ratings, default=0)
    if rate.speed in ("rapid", "blitz"):
        if has_gap_rule and highest > 2600 and highest - min(ratings) >= 600:
            template = "A game is not rated if a player above 2600 leads by 600 points or more."
            return Message("rating_gap_too_wide", template)
    elif rate.minutes is not None:
        for rating, minutes in ((1800, 90), (2400, 120)):  # 1.1
            if highest >= rating and rate.minutes < minutes:
                template = (
                    "The games of players rated {rating} or more are not rated,"
                    " since they need {minutes} minutes each for 60 moves."
                )
                return Message("too_fast_for_rating", template, rating=rating, minutes=minutes)
    return None


def _began_before(tournament: Tournament, date: str) -> bool:
    return bool(tournament.date) and tournament.date < date
