"""The land game's names and refusals, and its report with the picture."""
