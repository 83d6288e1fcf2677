"""Parses the numbers in a TRF file's lines: rounds, points and players."""

import re
from collections.abc import Mapping

from regence.support.messages import Message
from regence.tournament.errors import TournamentError
from regence.tournament.messages import Quoted
from regence.tournament.model import Player
from regence.tournament.regulations import MAX_ROUNDS


def parse_round(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", text.strip()) or not 0 < int(text) <= MAX_ROUNDS:
        template = "{text} is not a round: they go from 1 to {limit}"
        raise TournamentError(
            Message("trf_bad_round", template, text=Quoted(text), limit=MAX_ROUNDS)
        )
    return int(text)


def parse_points(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,2}([.,][0-9]{0,2})?|\.[0-9]", text.strip()):
        template = "{text} is not a number of points"
        raise TournamentError(Message("trf_bad_points", template, text=Quoted(text.strip())))
    return float(text.replace(",", "."))


def parse_players(numbers: list[str], players: Mapping[int, Player]) -> list[Player]:
    """The players with these start numbers. The number 0 stands for nobody, and is skipped."""
    for word in numbers:
        is_number = re.fullmatch(r"[0-9]{1,4}", word)
        if not is_number or (int(word) and int(word) not in players):
            raise unknown_player(word)
    return [players[int(word)] for word in numbers if int(word)]


def unknown_player(number: str) -> TournamentError:
    return TournamentError(
        Message("trf_unknown_player", "there is no player number {text}", text=Quoted(number))
    )
