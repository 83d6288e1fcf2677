"""The compiled core: the position, attacks, move generation and hashes."""
