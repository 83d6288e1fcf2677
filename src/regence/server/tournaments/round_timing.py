"""When the rounds of an online tournament start."""

from regence.tournament.model import Pairing, Tournament


def is_ready(pairing: Pairing) -> bool:
    return not (pairing.game or pairing.result)


def to_start(event: Tournament) -> int | None:
    """The first round with games to start, which may still have to be paired."""
    if not event.regulations.online or event.finished:
        return None
    after = len(event.rounds) + 1
    waiting = (round for round, _, pairing in event.pairings() if is_ready(pairing))
    return next(waiting, after if after <= (event.planned or after) else None)


def due(event: Tournament, before: float | None, now: float) -> float | None:
    """For the next round, or for the finish. The first round waits for the organiser."""
    rules, pairings = event.regulations, [pairing for _, _, pairing in event.pairings()]
    if not rules.online or rules.interval is None or event.finished or event.held:
        return None
    if not any(it.game for it in pairings) or any(it.is_live for it in pairings):
        return None
    return min(before or now + rules.interval, now + rules.interval) if to_start(event) else now
