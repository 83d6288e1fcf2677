"""The requests and replies of tournaments."""
