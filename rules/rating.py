"""Elo ratings, in whole points."""

FIRST_RATING = 1500
_MOST_AT_STAKE = 32
_SCALE = 400
"""The lead at which a player is expected to win ten games for each that he loses."""


def points_won(winner: int, loser: int) -> int:
    """What a game's winner takes from its loser, given their ratings before it."""
    chance_of_upset: float = 1 / (1 + 10 ** ((winner - loser) / _SCALE))
    return round(_MOST_AT_STAKE * chance_of_upset)
