"""Draws games in the terminal, in colour or as plain text."""
