"""Commands & Colors: Napoleonics on Discord."""
