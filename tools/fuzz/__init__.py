"""Fuzzes the parsers of FEN, SAN and PGN. `make fuzz` runs it with AddressSanitizer."""
