"""How an order reaches its units: sending it, its arrival, and who may know of it."""
