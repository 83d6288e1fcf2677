"""Endgame tablebases: positions of few pieces, solved exactly."""
