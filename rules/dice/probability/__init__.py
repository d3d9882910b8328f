"""The exact odds of a roll, and how fair the rolls already made look."""
