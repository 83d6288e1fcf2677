"""Testing and solving chess problems."""
