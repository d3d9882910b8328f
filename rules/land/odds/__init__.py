"""The exact odds of a day of battle, and the best mix of chits."""
