"""Runs the server: its processes, its socket and its background work."""
