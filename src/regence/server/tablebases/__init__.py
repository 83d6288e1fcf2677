"""The endgame tables: what they say of a position, and the owner's builds of larger ones."""
