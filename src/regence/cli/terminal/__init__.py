"""Playing, replaying and analysing games in a terminal."""
