"""`umpire check`: whether this installation works with the real Discord."""
