"""Putting a game's questions, in private or on its status post, and taking the answers."""
