"""A side's order of battle: showing it, importing it and exporting it."""
