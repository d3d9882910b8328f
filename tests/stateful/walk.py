"""A seeded walk: games of one kind are played at random, and checked after every step."""

from tests.stateful import rulings
from tests.stateful.check_results import ResultCheck
from tests.stateful.check_secrets import SecretCheck
from tests.stateful.check_waits import DeadlineCheck, WaitCheck
from tests.stateful.check_work import WorkCheck
from tests.stateful.club import Club, NotNow

CHECKS = (WorkCheck, ResultCheck, SecretCheck, WaitCheck, DeadlineCheck)


class Walk:
    def __init__(self, world, kind, seed):
        self._club, self._kind = Club(world, seed), kind
        self._checks, self._steps = [], 0

    async def take(self, steps):
        """A game that ends is followed by another. On failure, every step is printed."""
        club = self._club
        await club.world.env.settle()
        try:
            while self._steps < steps:
                if club.games and not club.game.is_over and self._has_people():
                    await self._step(self._any_move())
                else:
                    await self._begin()
            if club.games and not club.game.is_over and club.game.kind != "dice":
                await self._step(rulings.wind_up)
        except Exception:
            print("\n".join(club.diary), f"Failed at step {self._steps}.", sep="\n")
            raise

    def _has_people(self):
        return self._club.game.kind == "dice" or self._club.places.everyone

    async def _begin(self):
        self._club.forget_game()
        self._checks = [check(self._club) for check in CHECKS]
        await self._step(self._kind.begin)

    def _any_move(self):
        moves = self._kind.moves
        return self._club.random.choices(list(moves), list(moves.values()))[0]

    async def _step(self, move):
        club = self._club
        self._steps += 1
        club.diary.append(heading := f"{self._steps}. {move.__name__}")
        try:
            await move(club)
        except NotNow:
            if club.diary[-1] is heading:  # Nothing was done, so it is no step.
                self._steps -= 1
                club.diary.pop()
                return
        await club.world.wait(seconds=1)  # In which the computer answers.
        assert not club.world.expect_errors()
        club.reload()
        changed = club.messages.take_changed()
        for check in self._checks if club.games else ():
            await check(changed)
