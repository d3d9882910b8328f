"""Playing a game: procedures, commands, answers, deadlines and rollback."""
