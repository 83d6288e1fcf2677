"""Tournaments: entries, pairings, standings and ratings. The server and the command line use it.

`model.Tournament` is what is stored. The functions in `player_actions` and `round_actions` change
it, and return messages for its audit log. `reports` turns it into tables.
"""
