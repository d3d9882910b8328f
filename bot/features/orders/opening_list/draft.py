"""A list of opening orders as it was typed, with its writer's answers so far."""

from functools import partial

from bot.engine import GameView
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.panels.typed_words import arm_words
from bot.workers import in_a_thread
from rules.orders.opening_list.doubts import Answer
from rules.orders.opening_list.reading import Reading, read_list
from rules.value import Value

MAX_LIST = 4000
"""The most that a field of a form can hold."""


class ListDraft(Value, stored_as="orders.ListDraft"):
    game_id: int
    side: int
    general: int
    """The general whose player an umpire is writing for, or -1 for the whole side."""
    text: str = ""
    answers: tuple[Answer, ...] = ()

    def army(self, game: GameView) -> OpenArmy:
        side = OpenArmy.of(game, self.side)
        if side.sees_all and self.general in side.army.players:
            return OpenArmy.asked(game, side.army.players[self.general])
        return side

    async def read(self, side: OpenArmy) -> list[Reading]:
        reading = partial(read_list, self.text, self.answers, side.army, side.parties, arm_words())
        return await in_a_thread(reading)
