"""Lessons, the glossary and the history of the game."""
