"""`regence solve`: its arguments, and the checker that does the work."""
