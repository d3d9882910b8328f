"""Naval battles on Discord."""
