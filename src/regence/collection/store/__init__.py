"""Collections of games in SQLite, with an index of their positions."""
