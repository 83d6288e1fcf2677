"""Notations, and the reading of old books."""
