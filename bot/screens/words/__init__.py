"""The words for what happens in every game: its events, its mishaps and its dice."""
