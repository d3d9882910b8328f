"""Taking in an order of battle."""
