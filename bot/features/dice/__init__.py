"""Dice and sealed choices, in any channel."""
