"""Pictures of a position: in text, which can be read back, and in SVG and PNG."""
