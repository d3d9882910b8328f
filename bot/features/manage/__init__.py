"""The umpire's desk: what every game needs to last for months."""
