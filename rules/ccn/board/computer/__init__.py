"""The computer as a player on the board. It knows only what its own view shows."""
