"""Deletes a study."""

from sqlalchemy import Connection

from regence.server.storage import studies


def delete_study(connection: Connection, changed: set[str], id: str) -> None:
    studies.get(connection, id)  # It raises an error if there is no such study.
    studies.remove(connection, id)
