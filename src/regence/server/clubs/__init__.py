"""Clubs and their rosters."""
