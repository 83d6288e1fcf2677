"""Checks a review's sentences on python-chess's board. It shares no code with the review."""
