"""The opening explorer, and searches in the server's collection of games."""
