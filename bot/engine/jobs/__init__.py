"""Work on whole games: waking them, tidying, erasing a person, export and import."""
