"""What the server keeps: one SQLite file, with one writer."""
