"""Deletes games, chat, studies, tournaments and people, for the server and for `regence owner`.

Each function works within one transaction, and adds to `changed` the ids of the games and people
that running servers must read again.
"""
