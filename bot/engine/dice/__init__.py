"""A game's verifiable dice."""
