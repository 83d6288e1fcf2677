"""Games that are played on the server."""
