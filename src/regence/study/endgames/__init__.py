"""The endgame trainer: drills that are played against the tables."""
