"""Alembic's migrations. A released one never changes."""
