"""How a search uses endgame tables."""
