"""Commands & Colors on the players' own board: the bot judges each combat."""
