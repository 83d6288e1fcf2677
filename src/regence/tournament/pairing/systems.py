"""What FIDE's regulations ask about an event's system, which may be one that we do not pair."""

import re

from regence.tournament.model import Tournament

# As programs name it, in the languages of the large federations.
ROUND_ROBIN = re.compile(
    r"ROBIN|BERGER|\bD?RR\b|ALL.PLAY.ALL|RUNDENTURNIER|RUNDIG|TOUTES?.RONDES?|GIRONE"
    r"|TODOS.CONTRA.TODOS|SISTEMA.LIGA|KO[LŁ]OWY",
    re.I,
)


def is_round_robin(event: Tournament) -> bool:
    """Of players, not of teams."""
    return event.regulations.system == "round-robin"


def is_knockout(event: Tournament) -> bool:
    return "KNOCK" in event.other_system.upper()


def is_scheveningen_or_schiller(event: Tournament) -> bool:
    return bool(re.search("SCHEV|SCHILLER", event.other_system, re.I))


def is_predetermined(event: Tournament) -> bool:
    """Whether the pairings are known before play begins."""
    return (
        event.regulations.system != "swiss"
        or is_scheveningen_or_schiller(event)
        or bool(ROUND_ROBIN.search(event.other_system))
    )


def is_match(event: Tournament) -> bool:
    """Two players alone play a match, whatever the event is called."""
    return len(event.players) == 2 and not event.teams
