"""Decodes a file that a person has opened in the browser."""
