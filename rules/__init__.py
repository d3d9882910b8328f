"""The games. Nothing here knows of Discord, SQL, the clock, global randomness or display text."""
