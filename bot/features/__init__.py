"""One folder for each game, and `manage` for the commands that serve them all."""
