"""What later releases promise to keep. Each line of the `.txt` files here is one promise."""
