"""`regence games`: the commands for a collection of games."""
