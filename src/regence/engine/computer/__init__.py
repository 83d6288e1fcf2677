"""The engine as a player in a game: it moves, offers draws and resigns."""
