"""Makes the manual's pictures, by following each walkthrough in a real browser."""
