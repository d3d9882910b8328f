"""The pages that the command panel leads to, and what they share."""
