"""`regence convert`."""
