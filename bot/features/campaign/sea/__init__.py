"""The screens of a naval turn."""
