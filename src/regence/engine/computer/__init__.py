"""The engine as a player in a game: it moves, answers offers, and claims draws."""
