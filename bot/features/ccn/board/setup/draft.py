"""What the start panel remembers between taps."""

from dataclasses import replace

from bot.engine import Member
from bot.features.ccn.board import scenarios
from bot.features.ccn.board.setup.founding import Opponent, Pairing, Unnamed
from rules.ccn.board.computer.level import Level
from rules.ccn.board.scenario import Scenario
from rules.value import Value


class Challenge(Value, stored_as="ccn.Challenge"):
    """The draft of a game: the scenario, side and opponent chosen so far."""

    scenario: Scenario
    side: int
    opponent: Member | None
    key: str = ""
    """Which shipped scenario this is. Empty for any other."""
    otherwise: Level | Unnamed = Unnamed.ONESELF
    """Who plays the other side if no member is named."""
    source: str = ""
    """The text of a scenario that is not shipped. The first release kept none."""
    saved_as: str = ""
    """Its key in the server's library, if it came from there or has been saved."""

    @classmethod
    def first(cls) -> "Challenge":
        key, scenario = next(iter(scenarios.shipped().items()))
        return cls(scenario, scenario.first, None, key)

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.scenario, self.side, self.opponent or self.otherwise)

    @property
    def text(self) -> str:
        return scenarios.source(self.key).decode() if self.key else self.source

    def against(self, opponent: Opponent) -> "Challenge":
        if isinstance(opponent, Member):
            return replace(self, opponent=opponent)
        return replace(self, opponent=None, otherwise=opponent)

    def playing(
        self, scenario: Scenario, *, key: str = "", source: str = "", saved_as: str = ""
    ) -> "Challenge":
        """With another scenario, on the side that moves first."""
        return replace(
            self, scenario=scenario, side=scenario.first, key=key, source=source, saved_as=saved_as
        )
