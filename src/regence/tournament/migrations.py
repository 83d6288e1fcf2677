"""Reads what older versions stored. The two upgrades change the unchecked fields in place."""

from typing import Any

# In version 1, this change marked the only tournament that had named a member.
_ONLY_ENTERED = [0, 0]


def tournament_from_version_1(fields: dict[str, Any]) -> None:
    """Each round held its own date."""
    dates = fields.setdefault("dates", {})
    for number, round in enumerate(fields.get("rounds", ()), 1):
        if date := round.pop("date", ""):
            dates[number] = date


def club_from_version_1(fields: dict[str, Any]) -> None:
    """Each member had the gain and the games of each event, under the event's id."""
    for member in fields.get("members", ()):
        member["history"] = []
        for tournament, change in member.pop("events", {}).items():
            if change == _ONLY_ENTERED:
                member["brought_by"] = tournament
            else:
                gain, games = change
                member["history"].append(
                    {"event": tournament, "gain": gain, "games": games, "is_in_order": False}
                )


def former_field_name(name: str) -> str:
    """The name under which an older file has this field of a tournament. Both names are read."""
    return "minutes" if name == "audit_log" else name
