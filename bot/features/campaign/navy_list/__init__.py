"""Set-up, or a campaign moving in, from one pasted list or uploaded sheet."""
