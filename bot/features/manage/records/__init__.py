"""What is kept of a game and its people: reading it, carrying it elsewhere and erasing it."""
