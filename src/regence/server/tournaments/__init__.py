"""Tournaments on the server: officials' changes, and online games that start and score alone."""
