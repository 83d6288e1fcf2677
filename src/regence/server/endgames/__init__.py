"""The endgame trainer."""
