"""The people of a walk, the game that they are playing, and their ways of using the bot."""

import random
from collections import defaultdict

from bot.engine.model import Game
from bot.sandbox.simulator import reply_to
from tests.stateful.messages import Messages
from tests.stateful.places import Places


class NotNow(Exception):
    """The move cannot be made, or taken further, as things stand."""


def is_refusal(page):
    return page.text.startswith("⚠️")


class Club:
    def __init__(self, world, seed):
        self.world, self.random = world, random.Random(seed)
        self.people = [*world.players, world.join("Erin")]
        self.channels = [world.channel, world.guild.create_text_channel("annexe")]
        self.messages = Messages(world, self.people)
        self.diary = []
        """Every step and interaction so far, to print if a check fails."""
        self._words = 0
        self.forget_game()

    def forget_game(self):
        self.messages.give_up([person.id for person in self.people])
        self.games = []
        """The game as it is stored, after the originals that it was imported from."""
        self.willing = defaultdict(set)
        """By game, the users who have done more than look since they were given a place."""
        self.secrets, self.work, self.exports = [], [], []
        self.has_looked = None
        """Whoever has been shown every sealed answer in this step."""

    @property
    def game(self):
        return self.games[-1]

    @property
    def places(self):
        return Places(self.game)

    def follow_newest_game(self, founder):
        [(number,)] = self.world.sql("SELECT max(number) FROM games")
        self.games.append(self.world.game(number))
        self.willing[self.game.id].add(founder.id)

    def reload(self):
        """A game is deleted when the last of its people is erased."""
        found = "SELECT document FROM games WHERE id = ?"
        rows = [self.world.sql(found, game.id) for game in self.games]
        self.games = [Game.load(row[0][0]) for row in rows if row] if rows[-1] else []
        for game in self.games:
            self.willing[game.id] &= Places(game).everyone

    def new_word(self):
        """A word that is nowhere else, to be followed through games and messages."""
        self._words += 1
        return f"zq{self._words}x"

    def one_of(self, things):
        things = list(things)
        if not things:
            raise NotNow
        return self.random.choice(things)

    def chance(self, probability):
        return self.random.random() < probability

    def among(self, user_ids):
        return [person for person in self.people if person.id in user_ids]

    def someone(self, user_ids):
        return self.one_of(self.among(user_ids))

    async def look(self, person, command, /, *, channel=None, **options):
        """Type a command that changes nothing, or that is about no game."""
        here = (each for each in self.channels if self.games and each.id == self.game.channel_id)
        there = self.world.moved(person, channel or next(here, self.channels[0]))
        shown = {name: getattr(value, "name", value) for name, value in options.items()}
        return await self._noted(person, f"/{command} {shown}", there.type(command, **options))

    async def type(self, person, command, /, **options):
        self._takes_part(person)
        return await self.look(person, command, **{"game": self.game.number} | options)

    async def press(self, person, page, label, nth=0, *, only_looks=False):
        if label not in page.buttons:
            raise NotNow
        if not only_looks:
            self._takes_part(person)
        return await self._noted(person, f"[{label}]", person.press(label, page, nth))

    async def fill(self, person, page, label, /, **fields):
        if label not in page.buttons:
            raise NotNow
        return await self.submit(person, await person.click(label, page), **fields)

    async def submit(self, person, shown, /, **fields):
        if not shown.modal:
            raise NotNow
        self._takes_part(person)
        return await self._noted(person, f"form {fields}", person.submit(shown, **fields))

    async def use(self, person, control):
        """Press a button or pick from a menu. Returns the page, or else the form that opens."""
        self._takes_part(person)
        page = control.page()
        actor = person.member if page.message.guild else person.user
        if control.options:
            picked = self.one_of(control.options)
            self.diary.append(f"    {person.name}: picks {picked['label']}")
            result = await actor.select(page.message, [picked["value"]], custom_id=control.id)
        else:
            self.diary.append(f"    {person.name}: [{control.label}]")
            result = await actor.click(page.message, custom_id=control.id)
        if result.modal:
            return result
        self.diary[-1] += _gist(reply_to(result))
        return reply_to(result)

    def _takes_part(self, person):
        if self.games:
            self.willing[self.game.id].add(person.id)

    async def _noted(self, person, what, doing):
        self.diary.append(f"    {person.name}: {what[:120]}")
        page = await doing
        self.diary[-1] += _gist(page)
        return page


def _gist(page):
    return f" -> {page.text[:110]!r}"
