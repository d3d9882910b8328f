"""Founding a game on the board from a scenario, a side and an opponent."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.engine import GameView, Member, NewGame, NewSide
from bot.features.ccn.kinds import BOARD, SIDES
from bot.gateway import Call
from rules.ccn.board.computer.level import BoardSettings, Level
from rules.ccn.board.match import Score
from rules.ccn.board.play.open_challenge import OpenChallenge
from rules.ccn.board.play.turn import Deal
from rules.ccn.board.scenario import Scenario
from rules.ccn.combat.questions import OnBattleBack, OnFlags, StandingOrders
from rules.table import Procedure

_SOLO = StandingOrders(flags=OnFlags.IGNORE, battle_back=OnBattleBack.ALWAYS)


class Unnamed(StrEnum):
    """An opponent who is neither a given member nor the computer."""

    ONESELF = auto()
    ANYONE = auto()


Opponent = Member | Level | Unnamed
"""A `Level` stands for the computer."""


@dataclass(frozen=True)
class Pairing:
    """Who plays what."""

    scenario: Scenario
    side: int
    """The founder's."""
    opponent: Opponent
    rematch_of: int | None = None
    """The id of the finished game that it follows."""
    earlier: tuple[Score, ...] = ()
    """The games of its match that came before it."""

    def new_game(self, founder: Member) -> NewGame:
        opponent, is_solo = self.opponent, self.opponent is Unnamed.ONESELF
        other = opponent if isinstance(opponent, Member) else founder if is_solo else None
        sides = [
            NewSide(name, founder)
            if side == self.side
            else NewSide(name, other, computer=isinstance(opponent, Level))
            for side, name in enumerate(self.scenario.names)
        ]
        return NewGame(
            BOARD,
            sides,
            house=BoardSettings(opponent) if isinstance(opponent, Level) else None,
            name=self.scenario.title,
            one_off=True,
            standing=dict.fromkeys(SIDES, _SOLO) if is_solo else {},
            rematch_of=self.rematch_of,
        )

    def opening(self) -> Procedure:
        """The deal, which waits first for any person who has yet to agree to play."""
        other = 1 - self.side
        invited = SIDES[other] if isinstance(self.opponent, Member) else None
        deal = Deal(self.scenario, SIDES, invited, self.earlier)
        return OpenChallenge(deal, other) if self.opponent is Unnamed.ANYONE else deal


async def begin_game(call: Call, pairing: Pairing, draft: str = "") -> GameView:
    """Found the game in the caller's channel. A `draft` is used up, so two taps found one game."""
    call.require_postable()
    async with call.games.founding(pairing.new_game(call.caller)) as edit:
        if draft:
            await edit.use_up(draft)
        await edit.begin(pairing.opening(), in_reply=True)
    return (await call.games.wait_for_computer(edit.view))[0]
