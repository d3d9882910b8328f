"""A whole game of Commands & Colors on Discord."""
