"""Previews how an entry list will be read."""
