"""Code that knows no chess: files, encodings, messages and worker processes. It is private."""
