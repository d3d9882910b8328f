"""The public page of a campaign, and what is changed from it."""
