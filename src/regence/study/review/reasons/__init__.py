"""Finds why a move was wrong, by comparing the line that it starts with the best line."""
