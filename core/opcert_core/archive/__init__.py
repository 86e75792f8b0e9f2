"""Format 1 of the zip archives, as docs/archives.md describes it."""
