"""Kriegspiel: chess in which each player sees only their own pieces, and a referee sees all."""
