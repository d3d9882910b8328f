"""A battle between a campaign's fleets, and what it does to the books."""
