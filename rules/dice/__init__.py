"""Dice: what is thrown, and the source that anyone can check."""
