"""A TRF file's lines besides the players': its name, its scoring, and what binds the pairing."""

import math
import re
from dataclasses import replace
from typing import Any

from regence.board.errors import quote
from regence.laws import TimeControl
from regence.laws.game_kinds import kind_named
from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Player, Separation, Tournament
from regence.tournament.pairing.systems import ROUND_ROBIN
from regence.tournament.ratings.rate_of_play import rate_of_play
from regence.tournament.regulations import LONGEST_TEXT, MAX_ROUNDS, Regulations, checked
from regence.tournament.results import Bye, Scoring
from regence.tournament.standings.player_rounds import outings_of
from regence.tournament.standings.tiebreaks import tiebreaks_named
from regence.tournament.trf import dates as trf_dates
from regence.tournament.trf import systems, teams
from regence.tournament.trf.writer import PROGRAM

_TEXTS = {"012": "name", "022": "place", "102": "chief_arbiter", "122": "time"}
_INFORMATIVE = ("052", "062", "072", "082", "092", "112", "172", "182", "192", "801", "802")
# In a team event these are about teams, and the numbers in them are not those of players.
_ABOUT_TEAMS = ("240", "250", "260", "299", "320", "362")
_LATER = ("042", "132", "202", "212", "222")  # whose meaning depends on other lines
_POINTS = {
    "win": "W WW BW FW FPB BBW", "draw": "D WD BD HPB BBD", "loss": "L WL BL BBL",
    "bye": "P PAB BBU", "absence": "A Z ZPB FL BBZ BBF", "adjourned": "X",
}  # fmt: skip
_MEANING = {code: meaning for meaning, codes in _POINTS.items() for code in codes.split()}
_BYES: dict[str, Bye] = {"F": "full", "H": "half", "Z": "zero"}
_MOST_LINES = 100_000


class Conditions:
    """It is given each line in turn, once the event has its players and its rounds."""

    def __init__(self, event: Tournament, lines: list[str]) -> None:
        self._event, self._players = event, event.by_id()
        texts = {line[:3].upper(): line[4:].strip() for line in lines}
        self._kind = texts.get("192") or texts.get("092", "")
        self._description = texts.get("092", "")
        self._is_ours = texts.get("182") == PROGRAM
        self._is_of_teams = systems.is_of_teams(self._kind, set(texts))
        self._teams = teams.Teams(event)
        self._rules: dict[str, Any] = {"name": "Tournament", "order": "listed"}
        self._points: dict[str, float] = {}
        self._later: dict[str, tuple[int, str]] = {}
        self._withdrawals: dict[Player, int] = {}
        self._by_position, self._has_own_match_points, self._work = False, False, 0
        self._unused: list[int] = []
        self.notes: list[str] = []

    def read(self, number: int, line: str) -> None:
        code, text = line[:3].upper(), line[4:].strip()
        if code in _INFORMATIVE or not text:
            return
        if line.startswith("#"):
            self._read_comment(text)
        elif code in _TEXTS:
            self._rules[_TEXTS[code]] = text[:LONGEST_TEXT]
        elif code == "032" and re.fullmatch("[A-Za-z]{3}", text):
            self._rules["federation"] = text
        elif code in _LATER:
            self._later[code] = number, line
        elif code in ("XXR", "142"):
            self._rules["rounds"] = _round(text)
        elif code in ("XXC", "152"):
            self._choose(text)
        elif code in ("XXS", "162") or code in _MEANING:
            self._score(text if code in ("XXS", "162") else line)
        elif code in teams.CODES:
            self._teams.read(code, line)
        elif code in _ABOUT_TEAMS and self._is_of_teams:
            self._read_about_teams(number, code, text)
        elif not self._restrict(code, line):
            self._unused.append(number)

    def _read_comment(self, text: str) -> None:
        """Our own reports keep in comments what TRF has no line for."""
        if not self._is_ours:
            return
        if found := re.fullmatch(r"Withdrawn: ([0-9]{1,4}) from round ([0-9]{1,3})", text):
            round = min(max(int(found[2]), 1), MAX_ROUNDS + 1)
            self._withdrawals |= dict.fromkeys(self._named([found[1]]), round)
        elif found := re.fullmatch("Variant: (.+)", text):
            self._rules["variant"] = kind_named(found[1]).name
        elif text == "Norms: exempt":
            self._rules["mixed_federations"] = False

    def _read_about_teams(self, number: int, code: str, text: str) -> None:
        """The players' own lines have their scores, and a team Swiss is not paired here."""
        if code == "362":
            given = dict(re.findall(r"(T[WDL]) *([0-9.]+)", text.upper()))
            usual = {"TW": 2, "TD": 1, "TL": 0}
            if all(_points(points) == usual[result] for result, points in given.items()):
                return
        self._has_own_match_points |= code in ("240", "299", "320", "362")
        self._unused.append(number)

    def _restrict(self, code: str, line: str) -> bool:
        """False if it is not a line about certain players."""
        event, words = self._event, line[4:].split()
        if code == "XXZ":
            for player in self._named(words):
                player.byes.setdefault(len(event.rounds) + 1, "zero")
        elif code == "240" and len(words) > 1 and words[0].upper() in _BYES:
            round = _round(words[1])
            pairings = event.rounds[round - 1].pairings if round <= len(event.rounds) else []
            paired = {id for pairing in pairings for id in pairing.players}
            for player in self._named(words[2:]):
                if player.id in paired:
                    raise TournamentError(f"number {player.id} has both a bye and a game")
                player.byes[round] = _BYES[words[0].upper()]
        elif code in ("XXP", "260"):
            span = (line[4:7], line[8:11].strip() or line[4:7]) if code == "260" else None
            first, last = map(_round, span) if span else (1, MAX_ROUNDS)
            group = self._named(line[11:].split() if span else words)
            self._spend(len(group) ** 2 // 10)
            event.separations.append(Separation(tuple(it.id for it in group), first, last))
        elif code == "XXA":
            for round, at in enumerate(range(9, min(len(line), 9 + 5 * MAX_ROUNDS), 5), 1):
                self._accelerate(self._named(words[:1]), range(round, round + 1), line[at : at + 4])
        elif code == "250":
            first, last = _round(line[14:17]), _round(line[18:21].strip() or line[14:17])
            ends = [it.id for it in self._named(line[22:31].split() or ["?"])]
            group = [
                self._players[id] for id in range(ends[0], ends[-1] + 1) if id in self._players
            ]
            self._accelerate(group, range(first, last + 1), line[9:13].strip() or line[4:8])
        elif code in ("240", "299"):
            raise TournamentError(
                f"this line {code} cannot be followed, and would change the scores"
            )
        else:
            return False
        return True

    def _spend(self, work: int) -> None:
        self._work += 1 + work
        if self._work > _MOST_LINES:
            raise TournamentError("there are too many restrictions on the pairing")

    def _named(self, numbers: list[str]) -> list[Player]:
        for word in numbers:
            if not re.fullmatch(r"[0-9]{1,4}", word) or (
                int(word) and int(word) not in self._players
            ):
                raise TournamentError(f"there is no player number {quote(word)}")
        return [self._players[int(word)] for word in numbers if int(word)]

    def _accelerate(self, players: list[Player], rounds: range, points: str) -> None:
        self._spend(len(players) * len(rounds))
        if bonus := _points(points.strip() or "0"):
            for player in players:
                player.bonus |= dict.fromkeys(rounds, bonus)

    def _choose(self, text: str) -> None:
        for word in text.lower().split():
            if word == "rank":
                self._by_position = True
            elif word in ("w", "white", "white1", "b", "black", "black1"):
                self._rules["first_color"] = "white" if word[0] == "w" else "black"
            else:
                raise TournamentError(f"{quote(word)} is not white1, black1 or rank")

    def _score(self, text: str) -> None:
        for code, written in re.findall(r"([A-Z]+)[ =]*([^A-Z]*)", text.upper()):
            if code not in _MEANING:
                raise TournamentError(f"{quote(code)} is no kind of result")
            points = _points(written)
            if self._points.setdefault(_MEANING[code], points) != points:
                raise TournamentError(f"{code} must score the same as any other {_MEANING[code]}")

    def apply(self) -> None:
        event, rules = self._event, self._rules
        if not self._by_position:
            event.players.sort(key=lambda player: player.number)
        planned = rules.get("rounds", MAX_ROUNDS)
        if planned < len(event.rounds):
            raise TournamentError(f"it is to have {planned} rounds, but has {len(event.rounds)}")
        for player in event.players:  # some programs write a round too many
            player.byes = {round: bye for round, bye in player.byes.items() if round <= planned}
        adjourned = self._points.pop("adjourned", None)
        scoring = Scoring(**{"bye": self._points.get("win", 1), **self._points})
        self._adjourn(scoring.draw if adjourned is None else adjourned, scoring)
        rules.setdefault("first_color", self._first_color())
        self._read_dates()
        self._read_time_control()
        event.regulations = Regulations(**rules, scoring=scoring)
        self._recognise_the_system()
        self._break_ties()
        event.regulations = checked(event.regulations)
        self._withdraw()
        if self._unused:
            self.notes.append(f"Line {listed(sorted(self._unused))} of the file is not used.")

    def _adjourn(self, points: float, scoring: Scoring) -> None:
        games = [it for _, _, it in self._event.pairings() if it.adjourned is not None]
        if not games:
            return
        if points > scoring.win or round(points, 1) != points:
            raise TournamentError("an adjourned game scores in tenths, and no more than a win")
        for pairing in games:
            pairing.adjourned = points
        self.notes.append(
            f"The game {listed(f'{it.white}–{it.black}' for it in games)} is adjourned. It counts"
            f" {points:g} each for the pairing, and nothing in the standings."
        )

    def _read_dates(self) -> None:
        start = None
        if "042" in self._later:
            number, line = self._later["042"]
            if dates := trf_dates.readings(line[4:].strip()):
                start = dates[0]
                self._rules["date"] = start.isoformat()
            else:
                self._unused.append(number)
            if len(dates) > 1:
                self.notes.append(f"Line {number}: the start is read as {start}, not {dates[1]}.")
        if "132" in self._later:
            number, line = self._later["132"]
            self._event.dates = trf_dates.round_dates(line, start)
            if not self._event.dates:
                self._unused.append(number)

    def _read_time_control(self) -> None:
        """Line 222 is exact, but the words of line 122 are kept if they agree with it."""
        in_words = rate_of_play(self._rules.get("time", ""))
        if "222" in self._later:
            number, line = self._later["222"]
            control = TimeControl.from_pgn(line[4:].strip())
            if not control.periods:
                self._unused.append(number)
            elif rate_of_play(str(control)) != in_words:
                self._rules["time"] = str(control)[:LONGEST_TEXT]
        elif not in_words.speed and (speed := re.search("rapid|blitz", self._description, re.I)):
            self._rules["time"] = speed[0].capitalize()

    def _recognise_the_system(self) -> None:
        event, kind = self._event, self._kind
        if not self._is_of_teams:
            self.notes += systems.recognise(event, kind, is_ours=self._is_ours)
        elif (
            not ROUND_ROBIN.search(kind)
            or self._has_own_match_points
            or not self._teams.make_matches()
        ):
            event.other_system = kind[:LONGEST_TEXT] or "Team Swiss"
            self.notes.append("Of this team event, only the players' own results are read.")
        rules = event.regulations
        if rules.system != "swiss":
            return
        has_bonus = any(player.bonus for player in event.players)
        if "BAKU" in kind.upper() and not has_bonus and not event.other_system:
            self._baku(rules.rounds, rules.scoring.win)
        ratings = [player.entrant.rating or 0 for player in event.players]
        if any(ratings) and ratings == sorted(ratings, reverse=True):
            event.regulations = replace(rules, order="rating")

    def _break_ties(self) -> None:
        event, record = self._event, "212" if "212" in self._later else "202"
        if record not in self._later:
            return
        number, line = self._later[record]
        codes = re.findall(r"[^,;\s]+", line[4:].upper())
        if record == "212" and codes and codes[0] != "PTS" and not self._is_of_teams:
            self.notes.append(f"Line {number}: points come first here, before {quote(codes[0])}.")
        codes = [code for code in codes if code != "PTS"]
        if self._is_of_teams:
            if not event.teams or codes not in ([], [it.upper() for it in teams.TIEBREAKS]):
                self._unused.append(number)
            return
        try:
            event.regulations = replace(event.regulations, tiebreaks=tiebreaks_named(codes))
        except TournamentError as error:
            self.notes.append(
                f"Line {number}: {str(error).split(': those')[0]}, so the usual ones are used."
            )

    def _withdraw(self) -> None:
        """In another program's Swiss, that is whoever is absent from all the rounds to come."""
        event = self._event
        to_come = range(len(event.rounds) + 1, (event.regulations.rounds or 0) + 1)
        if len(to_come) > 1 and not self._is_ours:
            for player in event.players:
                if all(player.byes.get(round) == "zero" for round in to_come):
                    self._withdrawals[player] = to_come[0]
        for player, round in self._withdrawals.items():
            systems.withdraw_from(event, player, round)

    def _first_color(self) -> str:
        """In round 1 the colours alternate down the list of those who were paired."""
        first = [
            own[0]
            for own in outings_of(self._event, 1).values()
            if own[0].opponent or own[0].mark == "U"
        ]
        colors = (it.color == (at % 2 == 0) for at, it in enumerate(first) if it.opponent)
        return "white" if next(colors, True) else "black"

    def _baku(self, rounds: int | None, win: float) -> None:
        if rounds is None:
            raise TournamentError("Baku acceleration needs the number of rounds, on a line 142")
        accelerated, players = math.ceil(rounds / 2), self._event.players
        for player in players[: 2 * math.ceil(len(players) / 4)]:
            player.bonus = {
                round: win if round <= math.ceil(accelerated / 2) else win / 2
                for round in range(1, accelerated + 1)
            }


def _round(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text.strip()) or not 0 < int(text) <= MAX_ROUNDS:
        raise TournamentError(f"{quote(text)} is no round: they go from 1 to {MAX_ROUNDS}")
    return int(text)


def _points(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}([.,][0-9]{0,2})?|\.[0-9]", text.strip()):
        raise TournamentError(f"{quote(text.strip())} is no number of points")
    return float(text.replace(",", "."))
