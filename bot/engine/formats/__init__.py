"""How games are written as JSON, and how old ones are upgraded."""
