"""The month's sequence on the screen: its questions, its news and the umpire's controls."""
