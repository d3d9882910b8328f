"""The panels on which units are picked: a player's markers, and the umpire's record."""
