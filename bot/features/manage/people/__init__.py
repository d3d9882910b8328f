"""Who plays a game and who umpires it: seats, substitutes and the computer."""
