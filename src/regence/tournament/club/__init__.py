"""A club's roster and its ratings."""
