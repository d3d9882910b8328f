"""What follows a game: its rematch, the server's results and the after-action report."""
