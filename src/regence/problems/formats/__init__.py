"""Reads problems from files, and writes their solutions."""
