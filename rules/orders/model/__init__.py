"""What an army is made of: its roster, its orders and dispatches, and the state of each unit."""
