"""All that touches gacrux, FIDE's engine for the Dutch system and the tie-breaks.

It is given only what `trf_writing.bare_report` writes. Run as a program, it pairs one round.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from types import SimpleNamespace
from typing import Any

from regence.support.matching import cheapest_matching

Pairs = list[tuple[int, int]]  # White and Black, by board; Black is 0 for the bye
UNRATED = 1400  # in the tie-breaks that use ratings


def _read(report: str) -> Any:  # noqa: ANN401
    from gacrux.trf2json import trf2json

    reader, alike = trf2json(), defaultdict[tuple[int, int], list[Any]](list)
    merge = reader.append_result

    def append_result(games: list[Any], game: Any) -> Any:  # noqa: ANN401
        """gacrux looks for a game's other half among all the games, which is quadratic."""
        same = alike[game["round"], reader.get_result_cid(game, "white")]
        games += [game] * (not same)
        return merge(same, game)

    reader.append_result = append_result
    reader.parse_file(report, 0)
    if reader.get_status():
        raise RuntimeError(f"gacrux refuses our report: {reader.chessjson['status']['error']}")
    return reader.get_tournament(1)


class _Edges(list[tuple[int, int, int]]):
    """As much of a networkx graph as gacrux's pairing uses."""

    add_weighted_edges_from = list.extend


def _without_breakdowns(edges: list[Any]) -> Iterator[Any]:
    """To explain its weight, each edge would keep lists as long as its bracket: cubic memory."""
    for edge in edges:
        yield edge
        edge["quality"].update(HO3=None, HO4=None, HO5=None)


def dutch_pairs(report: str, round: int) -> Pairs:
    """None of them, if the rules allow no pairing."""
    from gacrux import pairingdutch
    from gacrux.gacruxexeptions import GacruxNoLegalPairing

    # With networkx, a round of 500 players in which somebody floats far can take half a minute.
    pairingdutch.nx = SimpleNamespace(Graph=_Edges, min_weight_matching=cheapest_matching)
    engine = pairingdutch.pairing_dutch(_read(report), round, {"experimental": [], "verbose": 0})
    table = engine.get_crosstable([], False, 0)
    weigh = table.update_homogenious
    table.update_homogenious = lambda level, edges, *more: weigh(
        level, _without_breakdowns(edges), *more
    )
    engine.get_crosstable = lambda *_: table
    try:
        brackets = engine.compute_pairing(False, True)
    except GacruxNoLegalPairing:
        return []
    pairs = [pair for bracket in brackets if bracket for pair in bracket.get("pairs", ())]
    return [(pair["w"], pair["b"]) for pair in sorted(pairs, key=lambda pair: pair["board"])]


def ranking(
    report: str, rounds: int, tiebreaks: tuple[str, ...], *, is_swiss: bool, most_points: float
) -> list[tuple[int, list[float | None]]]:
    """Each player's place and tie-breaks, in the order of their numbers.

    `most_points` is the highest score that anybody could have made.
    """
    from gacrux.tiebreak import tiebreak

    options = {"tiebreak": ["PTS", *tiebreaks], "check": False, "unrated": UNRATED}
    options |= {"swiss": is_swiss, "pre_determined": not is_swiss}
    tournament = _read(report)
    engine = tiebreak(tournament, rounds, options)

    def koya(request: Any, *more: Any) -> Any:  # noqa: ANN401
        """gacrux guesses the highest score from the numbers of rounds and players."""
        limits = request["modifiers"]  # a percentage of its guess, and points to add to that
        limits["plim"] = Decimal(0)
        limits["nlim"] += Decimal(f"{most_points:.1f}") / 2
        return engine.compute_koya(request, *more)

    engine.tiebreaklist["KS"]["func"] = koya
    found = engine.compute_tiebreaks(tournament, options)
    return [
        (it["rank"], [None if value is None else float(value) for value in it["tiebreakScore"][1:]])
        for it in sorted(found["competitors"], key=lambda it: it["cid"])
    ]


if __name__ == "__main__":
    json.dump(dutch_pairs(sys.stdin.read(), int(sys.argv[1])), sys.stdout)
