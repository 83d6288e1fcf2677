"""Brings the stored fields of an older version up to today's, in place."""

from typing import Any

_ONLY_ENTERED = [0, 0]  # in version 1, the change from the one event that had named a member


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
        for event, change in member.pop("events", {}).items():
            if change == _ONLY_ENTERED:
                member["brought_by"] = event
            else:
                gain, games = change
                member["history"].append(
                    {"event": event, "gain": gain, "games": games, "is_in_order": False}
                )
