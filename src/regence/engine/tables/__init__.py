"""How a search uses endgame tables. It loads `regence.tablebase` only once it needs them."""
