"""A whole game on our own board. docs/board.md gives our rulings."""
