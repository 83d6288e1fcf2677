"""Puzzles that are found in games."""
