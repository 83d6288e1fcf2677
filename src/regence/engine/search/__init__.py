"""The search: alpha-beta, move ordering, the transposition table, time and threads."""
