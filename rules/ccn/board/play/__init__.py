"""Playing a game on the board: its procedures, questions, events, state and view."""
