"""The tables that an organiser prints: pairings, standings, ratings and norms."""
