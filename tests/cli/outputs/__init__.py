"""Every command that writes a file keeps the rules of docs/files.md."""
