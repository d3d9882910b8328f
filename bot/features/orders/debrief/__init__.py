"""After the game: the battle turn by turn, with who knew what and when, as one web page."""
