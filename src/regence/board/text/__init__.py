"""Positions and moves as text: FEN, EPD, SAN and diagrams."""
