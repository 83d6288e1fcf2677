"""What a seat can do: the table of actions, its house rules, and their effects."""
