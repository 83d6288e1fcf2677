"""`regence games`."""
