"""Battle dice that fall as a scene wants, and still verify.

Loaded dice would not, and an export that holds them is refused. So the game is given a new secret,
found by trial, from which those faces follow.
"""

from hashlib import sha256
from itertools import count
from unittest import mock

from rules.dice.source import Stream, sealed_dice
from tests.harness.ccn import sides

LOW, HIGH = (1, 2), (5, 6)
ROLLS_MADE = """
SELECT count(*) FROM links JOIN games ON games.id = game_id
WHERE server_id = ? AND games.number = ? AND stream = 'open'
"""


async def next_rolls(stage, rolls):
    """Choose the next open rolls of the newest game: "IIF CC" is three dice, and then two."""
    await _choose(stage, [[{face} for face in sides(roll)] for roll in rolls.split()])


async def next_rolls_among(stage, faces):
    """Choose the next open rolls of one die each, loosely, so that a secret is found quickly."""
    await _choose(stage, [[each] for each in faces])


async def _choose(stage, rolls):
    """Each roll is a list with, for each of its dice, the faces that will do."""
    game = stage.games()[-1][0]
    [(made,)] = stage.world.sql(ROLLS_MADE, stage.guild.id, game)
    if not made:  # Only a secret that has been used is replaced.
        await stage.alice.type("roll", dice="d6", game=game)
        made = 1
    secret = _secret_for(dict(enumerate(rolls, made + 1)))
    with mock.patch.object(stage.world.chance, "secret", side_effect=[secret]):
        await stage.alice.type("dice verify", game=game)


def _secret_for(faces_by_roll):
    def fits(secret):
        dice = {number: sealed_dice(secret, Stream.OPEN, number) for number in faces_by_roll}
        return all(dice[n](6) in faces for n, roll in faces_by_roll.items() for faces in roll)

    return next(filter(fits, (sha256(f"{faces_by_roll} {n}".encode()).digest() for n in count())))
