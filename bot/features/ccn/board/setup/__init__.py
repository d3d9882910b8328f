"""Choosing a scenario and an opponent, and beginning the game."""
