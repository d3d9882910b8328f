"""All that a screen may do to a game, as one person. Only views come out."""
