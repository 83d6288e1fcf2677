"""One board in memory: its game, players, chat and event feeds."""
