"""Pairings that the arbiter changes. They answer and refuse as the changes in `entering` do."""

from regence.tournament.errors import TournamentError, listed
from regence.tournament.model import Pairing, Player, Tournament
from regence.tournament.results import BYE_NAMES, MARKS, RESULT_OF, is_forfeit


def meet(event: Tournament, number: int, white: Player, black: Player | None) -> str:
    """Pair two by hand, or give one the bye. Those whom that leaves over meet, or have the bye."""
    round, players = event.round(number), event.by_id()
    if white is black:
        raise TournamentError(f"{white.name} needs an opponent")
    moved = [it.id for it in (white, black) if it]
    boards = [it for it in round.pairings if set(it.players) & set(moved)]
    if black and len(boards) == 1 and set(boards[0].players) == set(moved):
        return _give_colors(event, number, boards[0], white, black)
    event.require_open()
    if event.regulations.system != "swiss":
        raise TournamentError(
            "only a Swiss is paired by hand; elsewhere just the colours can change"
        )
    for pairing in boards:
        pairing.require_unplayed(f"board {round.pairings.index(pairing) + 1}")
    over = [players[id] for it in boards for id in it.players if id not in moved]
    if len(over) % 2 or not black:
        had_bye = [it for it in event.players if it.byes.get(number) == "pairing"]
        over += [it for it in had_bye if it.id not in moved][:1]
    if len(over) == 2 and boards[0].black == over[0].id:
        over.reverse()  # he keeps his colour
    new = [(white, black)] + ([(over[0], over[1] if over[1:] else None)] if over else [])
    undone = [
        f"the forfeit on board {round.pairings.index(it) + 1}" for it in boards if it.result
    ] + [
        f"the {BYE_NAMES[it.byes[number]]} of {it.name}"
        for it in (white, black)
        if it and it.byes.get(number, "pairing") != "pairing"
    ]
    places = [round.pairings.index(it) for it in boards]
    told = [_seat(event, number, places, *couple) for couple in new]
    for place in places:
        del round.pairings[place]
    said = f"Round {number}, by hand: {'; '.join(told)}."
    return f"{said} This takes back {listed(undone)}." if undone else said


def _seat(
    event: Tournament, number: int, places: list[int], white: Player, black: Player | None
) -> str:
    """On the first of the free `places`, or else on a new board."""
    if black is None:
        is_second = any(bye == "pairing" and n != number for n, bye in white.byes.items())
        white.byes[number] = "pairing"
        return f"{white.name} has the bye" + " for a second time" * is_second
    met = [
        n
        for n, _, it in event.pairings()
        if n != number and set(it.players) == {white.id, black.id} and not is_forfeit(it.result)
    ]
    for player in (white, black):
        player.byes.pop(number, None)
    pairings = event.round(number).pairings
    place = places.pop(0) if places else len(pairings)
    pairings[place : place + 1] = [Pairing(white.id, black.id)]
    return f"{white.name} – {black.name}" + f", who also meet in round {listed(met)}" * bool(met)


def _give_colors(
    event: Tournament, number: int, pairing: Pairing, white: Player, black: Player
) -> str:
    """As when two have sat down the wrong way round. Each keeps his points."""
    if event.regulations.system == "teams":
        raise TournamentError("in a team match the boards decide the colours")
    if pairing.white != white.id:
        if pairing.game or pairing.pgn:
            raise TournamentError("that game has its moves, and so its colours")
        event.require_places_kept(("BPG", "BWG"))
        pairing.white, pairing.black = white.id, black.id
        pairing.result = pairing.result and RESULT_OF[MARKS[pairing.result][::-1]]
    return f"Round {number}: {white.name} has White against {black.name}."
