"""The lobby, and facts about the server."""
