"""What the server's owner can list and delete."""
