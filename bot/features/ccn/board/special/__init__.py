"""The special rules of a scenario: how they are stated, asked about and reported."""
