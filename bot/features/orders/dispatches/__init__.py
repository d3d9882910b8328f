"""Writing orders, and following them to their units."""
