"""Kriegspiel: chess in which a player sees only his own men, and a referee sees all."""
