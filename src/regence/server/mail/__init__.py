"""Mail to correspondence players: who has agreed to it, and sending it."""
