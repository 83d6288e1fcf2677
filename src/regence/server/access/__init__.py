"""Who may see and do what. `rules.py` is the table, and `enforcement.py` applies it."""
