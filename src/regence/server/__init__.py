"""The chess server. Private: its routes and commands are public, and these modules are not."""
