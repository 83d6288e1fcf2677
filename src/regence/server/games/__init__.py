"""Games as the server conducts them. Nothing here knows HTTP."""
