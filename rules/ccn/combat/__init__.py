"""One combat, from its declaration to its outcome. The tabletop and the board both use it."""
