"""A game as a file: exporting it, and taking it in again."""
