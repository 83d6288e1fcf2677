"""Commits a room's changes, and reads those of other processes."""
