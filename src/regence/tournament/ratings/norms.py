"""Norms for titles. The numbers in the comments are articles of FIDE's Handbook B.01, of 2024."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, takewhile
from typing import NamedTuple

from regence.tournament.model import Player, Tournament
from regence.tournament.pairing import systems
from regence.tournament.ratings import fide
from regence.tournament.ratings.rate_of_play import rate_of_play
from regence.tournament.results import SCORES, in_halves
from regence.tournament.standings.player_rounds import Outing, Outings, outings_of

_GAMES = 9
_MINUTES = 120  # for sixty moves (1.1.3)
_SELECTIONS = 2000  # of a player's games that are tried
_ON_FEDERATIONS = ("Other federations", "Compatriots", "From one federation")
_TITLED = ("GM", "IM", "WGM", "FM", "WIM", "WFM")
_FIDE_FLAG, _OUTSIDE_FIDE = "FID", "NON"


class Title(NamedTuple):
    name: str
    performance: int
    mean: int
    floor: int  # to which the lowest opponent is lifted
    peers: tuple[str, ...]


GM = Title("GM", 2600, 2380, 2200, ("GM",))
IM = Title("IM", 2450, 2230, 2050, ("GM", "IM"))
WGM = Title("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM"))
WIM = Title("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM"))


class Condition(NamedTuple):
    name: str
    has: str
    needs: str
    is_met: bool


Game = tuple[Player, float]


def obstacle(event: Tournament) -> str:
    """Why nobody can make a norm in this event. Empty if somebody could."""
    rules, rate = event.regulations, rate_of_play(event.regulations.time)
    if rules.variant != "standard" or rules.ratings != "fide":
        return "A norm needs standard chess and FIDE’s ratings."
    if rules.online:
        return "A norm needs games over the board."
    if rate.speed in ("untimed", "correspondence"):
        return f"A norm cannot be made in {rate.speed} games."
    needed = f"A norm needs {_MINUTES} minutes each for 60 moves"
    if rate.minutes is not None and rate.minutes < _MINUTES:
        return f"{needed}, and this time control gives {rate.minutes:g}."
    if rate.speed in ("rapid", "blitz"):
        return f"{needed}, and this event is {rate.speed}."
    if systems.is_scheveningen_or_schiller(event):  # 1.4.2e
        return "A norm in a Scheveningen or Schiller event needs FIDE’s approval beforehand."
    return ""


def is_candidate(player: Player, title: Title) -> bool:
    who = player.entrant
    is_woman = who.sex == "w" or who.title.startswith("W")
    return who.title not in title.peers and (is_woman or title in (GM, IM))


class Norms:
    """Those of one event, after so many rounds."""

    def __init__(self, event: Tournament, rounds: int) -> None:
        self._event, self._rounds = event, rounds
        self._planned = max(event.planned or 0, len(event.rounds))
        self._outings = outings_of(event)
        self._is_predetermined = systems.is_predetermined(event)
        self._not_counted = {it for it in event.players if it.entrant.federation == _OUTSIDE_FIDE}
        if systems.is_round_robin(event):
            self._not_counted |= _unrated_with_no_score(self._outings)
        is_swiss = not self._is_predetermined and not systems.is_knockout(event)
        self.is_large_swiss = (
            is_swiss
            and len(event.rounds) == self._planned
            and _is_international(self._outings, event.regulations.federation)
        )
        self._needs_foreigners = event.regulations.mixed_federations and not self.is_large_swiss

    def conditions(self, player: Player, title: Title) -> list[Condition]:
        """Those of the games that make a norm, if any do; otherwise those of all the games."""
        outings = self._outings[player][: self._rounds]
        if not self._is_predetermined:
            # No norm is made by passing over a game that has no result yet.
            outings = list(takewhile(lambda outing: outing.mark, outings))
        games = self._games(outings)
        if not games:
            return []
        # In an event of nine rounds, one win without play is forgiven (1.4.1c).
        has_free_win = any(it.mark in ("+", "U") for it in outings)
        least = _GAMES - (self._planned == _GAMES and has_free_win)
        schedule = [self._schedule(player)] if self._is_predetermined else []
        for counted in islice(self._selections(player, outings, title, least), _SELECTIONS):
            found = _performance(counted, title, least)
            if _are_met(found) and _are_met(mix := self._mix(player, counted, title)):
                return found + mix + schedule
        return _performance(games, title, least) + self._mix(player, games, title) + schedule

    def _games(self, outings: Sequence[Outing]) -> list[Game]:
        return [
            (it.opponent, SCORES[it.mark])
            for it in outings
            if it.rated and it.opponent and it.opponent not in self._not_counted
        ]

    def _schedule(self, player: Player) -> Condition:
        """All the scheduled rounds count (1.4.1e), so a player cannot stop early or withdraw."""
        games = [(n, it) for n, it in enumerate(self._outings[player], 1) if it.opponent]
        to_come = sum(round > self._rounds or not it.mark for round, it in games)
        marks = "".join(it.mark for round, it in games if round <= self._rounds)
        given_up = len(marks) - len(marks.rstrip("-"))
        return _at_least("Rounds", len(self._event.rounds) - to_come - given_up, self._planned)

    def _selections(
        self, player: Player, outings: list[Outing], title: Title, least: int
    ) -> Iterator[list[Game]]:
        """A player may leave out wins (1.4.1f), and in a Swiss the games after the norm."""
        games, last = self._games(outings), outings[-1]
        # One who needs the last game, and could afford to lose it, survives a forfeit (1.4.2c).
        is_last_forfeited = len(outings) == self._planned and last.mark == "+"
        if is_last_forfeited and len(games) == _GAMES - 1:
            yield games
            if last.opponent and last.opponent not in self._not_counted:
                yield [*games, (last.opponent, 0)]
            return
        if sum(it.entrant.title in title.peers for it, _ in games) < 3:
            return
        if systems.is_round_robin(self._event) and not _are_met(self._mix(player, games, title)):
            return  # the whole table must have the right opponents (1.4.1f)
        wins = [at for at, (_, score) in enumerate(games) if score == 1]
        wins.sort(key=lambda at: games[at][0].entrant.rating or 0)
        for dropped in range(len(games) - least + 1):
            fewest = len(games) if self._is_predetermined else least + dropped
            for count in range(len(games), fewest - 1, -1):
                for left_out in combinations([at for at in wins if at < count], dropped):
                    yield [game for at, game in enumerate(games[:count]) if at not in left_out]

    def _mix(self, player: Player, games: list[Game], title: Title) -> list[Condition]:
        is_double = systems.is_round_robin(self._event) and self._event.regulations.cycles > 1
        found = _titles(games, title, is_double=is_double)
        return found + _federations(player, games) if self._needs_foreigners else found


def _unrated_with_no_score(outings: Outings) -> set[Player]:
    """Against the rated players of a round robin (1.4.2b)."""
    return {
        player
        for player, own in outings.items()
        if player.entrant.rating is None and not fide.score_in(fide.rated_games(own))
    }


def _is_international(outings: Outings, host: str) -> bool:
    """Whether every round has the foreign players who exempt a Swiss from the mix (1.4.3d)."""

    def is_present(outing: Outing) -> bool:
        return outing.mark in ("U", "+") or (outing.opponent is not None and outing.mark != "-")

    regulars = {
        player: own
        for player, own in outings.items()
        if player.entrant.rating is not None
        and player.entrant.federation not in ("", _FIDE_FLAG, _OUTSIDE_FIDE)
        and sum(not is_present(it) for it in own) <= 1
    }
    # If the host is not known, it must hold whichever federation that is.
    hosts = {host} if host else {player.entrant.federation for player in regulars}
    for round in zip(*regulars.values(), strict=True):
        present = [who.entrant for who, it in zip(regulars, round, strict=True) if is_present(it)]
        players = Counter(who.federation for who in present)
        titled = Counter(who.federation for who in present if who.title in WIM.peers)
        for home in hosts:
            if (
                players.total() - players[home] < 20
                or titled.total() - titled[home] < 10
                or len(players.keys() - {home}) < 3
            ):
                return False
    return any(regulars.values())


def _performance(games: list[Game], title: Title, least: int) -> list[Condition]:
    rating_of = {opponent: opponent.entrant.rating or fide.FLOOR for opponent, _ in games}
    lowest = min(rating_of, key=lambda opponent: rating_of[opponent])
    rating_of[lowest] = max(title.floor, rating_of[lowest])  # 1.4.6
    rated = [(rating_of[opponent], score) for opponent, score in games]
    score, enough = float(fide.score_in(rated)), math.ceil(len(games) * 7 / 10) / 2  # 35%
    return [
        _at_least("Games", len(games), least),
        _at_least("Performance", fide.performance(rated) or 0, title.performance),
        _at_least("Opponents’ mean", fide.mean_rating(rated), title.mean),
        Condition("Score", in_halves(score), in_halves(enough), score >= enough),
    ]


def _titles(games: list[Game], title: Title, *, is_double: bool) -> list[Condition]:
    """A double round robin needs six players, and the title in half of the opponents (1.4.5)."""
    opponents = {opponent for opponent, _ in games}
    titles = [opponent.entrant.title for opponent in opponents]
    share = 2 if is_double else 3
    return [
        _at_least(
            "Titled opponents", sum(it in _TITLED for it in titles), math.ceil(len(titles) / 2)
        ),
        _at_least(
            " or ".join(title.peers) + " opponents",
            sum(it in title.peers for it in titles),
            max(3, math.ceil(len(titles) / share)),
        ),
        _at_least("Opponents", len(opponents), 5),
    ]


def _federations(player: Player, games: list[Game]) -> list[Condition]:
    """1.4.3 and 1.4.4."""
    home, count = player.entrant.federation, len(games)
    if not home:
        return [Condition(name, "?", "own federation", False) for name in _ON_FEDERATIONS]
    # An opponent whose federation is unknown cannot be counted as a foreigner.
    federations = Counter(opponent.entrant.federation or home for opponent, _ in games)
    del federations[_FIDE_FLAG]  # it is no federation (1.4.2a)
    own, most = federations.pop(home, 0), max(federations.values(), default=0)
    return [
        _at_least("Other federations", len(federations), 2),
        _at_most("Compatriots", own, 3 * count // 5),
        _at_most("From one federation", most, 2 * count // 3),
    ]


def _are_met(conditions: list[Condition]) -> bool:
    return all(it.is_met for it in conditions)


def _at_least(name: str, has: int, needs: int) -> Condition:
    return Condition(name, str(has), str(needs), has >= needs)


def _at_most(name: str, has: int, limit: int) -> Condition:
    return Condition(name, str(has), f"at most {limit}", has <= limit)
