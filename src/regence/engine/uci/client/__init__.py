"""Asks an engine, ours or another, about positions."""
