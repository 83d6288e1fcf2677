"""`regence solve`."""
