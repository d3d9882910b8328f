"""A day of battle, step by step."""
