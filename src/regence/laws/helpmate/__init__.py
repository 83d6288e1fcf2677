"""Decides whether a side can still win by any series of legal moves."""
