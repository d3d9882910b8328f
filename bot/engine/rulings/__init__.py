"""Decisions about a game, and who may make them."""
