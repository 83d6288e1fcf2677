"""The static evaluation: handcrafted terms, the network, and known endgames."""
