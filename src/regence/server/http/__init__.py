"""Bounds the time and the memory that a client can take, before any route sees it."""
