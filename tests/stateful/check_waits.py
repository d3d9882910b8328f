"""Every wait and proposal is in the /todo of someone who can answer it, or can mend that."""

import re

from bot.engine import Status
from bot.engine.model import Game
from tests.stateful.places import owed

MENDS = ("With no player", "needs an umpire")


class WaitCheck:
    def __init__(self, club):
        self._club, self._checked, self._pages = club, set(), {}

    async def __call__(self, _changed):
        game, places = self._club.game, self._club.places
        self._pages = {}
        if game.is_over or not places.everyone:
            return
        if game.status is Status.GATHERING:
            await self._require("the gathering", places.invited, "invitation")
        elif game.status is Status.PAUSED:
            await self._require("the pause", places.in_charge or places.invited, "paused", "invit")
        else:
            for running, prompt in owed(game):
                await self._question(running, prompt)
        for motion in game.motions:
            what = f"{motion.ruling}, agreed by {motion.agreed}"
            await self._require(what, places.everyone, motion.token, last=motion.agreed)

    async def _question(self, running, prompt):
        game, places, party = self._club.game, self._club.places, prompt.question.to
        what, people = f"{party} in {running.id} ({running.wait.key})", places.behind(party)
        assert not running.stuck, f"{what} has stopped"
        assert people or not party.startswith("person"), f"{what} waits for someone erased"
        answer, accept = f"open:{game.id}:{running.id}", f"invitation:{game.id}"
        if people - places.invited or (people and party.startswith("person")):
            await self._require(what, people, answer)
        elif people:
            await self._require(what, people, answer, accept)
            if places.in_charge and not prompt.question.personal:  # He may never come.
                await self._require(f"the seat of {what}", places.in_charge, "Yet to accept")
        else:
            await self._require(what, places.in_charge or places.invited, *MENDS, accept)

    async def _require(self, what, user_ids, *signs, last=()):
        """One of these people must find one of these signs in his /todo.

        It is asked again only when the people or the game's status have changed.
        """
        game = self._club.game
        key = (game.id, what, game.status, str(game.people), str(game.seats), len(game.undone))
        if key in self._checked:
            return
        unlikely = {game.people[number - 1].user_id for number in last}
        for person in sorted(self._club.among(user_ids), key=lambda each: each.id in unlikely):
            page = await self._todo(person)
            if any(sign in page for sign in signs):
                self._checked.add(key)
                return
        raise AssertionError(f"nobody's /todo shows {what}: {self._pages}")

    async def _todo(self, person):
        if person.name not in self._pages:
            page = await person.type("todo")
            ids = (control.id for control in self._club.messages.controls_on(page))
            self._pages[person.name] = " ".join([page.text, *ids])
        return self._pages[person.name]


class DeadlineCheck:
    """No DM shows a deadline that is not running."""

    def __init__(self, club):
        self._club = club

    async def __call__(self, _changed):
        # Of every open game: one that the walk has left may still wait for somebody's roll.
        rows = self._club.world.sql("SELECT document FROM games WHERE status = ?", Status.OPEN)
        dues = [each.wait.due for (document,) in rows for each in Game.load(document).running]
        running = {int(due.timestamp()) for due in dues if due}
        for dm in (each for each in self._club.messages.all() if each.is_dm and each.is_kept_up):
            shown = set(map(int, re.findall(r"[Dd]ue <t:(\d+)", dm.text)))
            assert shown <= running, f"a DM shows a deadline that is none of {running}: {dm.text}"
