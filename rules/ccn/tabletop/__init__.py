"""The score and the combats of a game on the players' own board."""
