"""Naval campaigns on Discord."""
