"""The game that a command belongs to. The first combat in a channel begins one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.engine.model.game import Game
from bot.engine.model.people import Member, side_party
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.feature import Founding
from bot.gateway.call import Call
from bot.i18n import _
from bot.screens.finding import games_here, numbered, only
from rules.ccn.questions import USUAL
from rules.ccn.tabletop.score import HouseRules, Score
from rules.sides import BySide
from rules.table import Party
from rules.value import Value

KIND = "ccn"
FOUNDING = Founding(Score(), HouseRules(), most_sides=2)
SIDES = (side_party(1), side_party(2))


class Venue(Value, stored_as="ccn.Venue"):
    number: int | None = None
    opponent: Member | None = None

    async def find(self, call: Call) -> Game | None:
        if self.opponent and self.opponent.user_id == call.caller.user_id:
            raise Refused(_("To run both sides, leave `opponent` out."))
        if self.number is None:
            mine = [game for game in await games_here(call) if self._fits(call, game)]
            shared = [game for game in mine if not runs_both(game, call.caller.user_id)]
            return only(shared or mine)
        game = await numbered(call, self.number)
        if not self._fits(call, game):
            raise Refused(
                _("Game {number} is not your game of Commands & Colors.", number=game.number)
            )
        return game

    def _fits(self, call: Call, game: Game) -> bool:
        members = filter(None, (call.caller, self.opponent))
        return game.kind == KIND and all(game.takes_part(each.user_id) for each in members)

    async def require(self, call: Call) -> Game:
        game = await self.find(call)
        if game is None:
            raise Refused(
                _(
                    "You have no game of Commands & Colors here. `/ccn melee` or `/ccn fire` "
                    "begins one."
                )
            )
        return game

    async def preview(self, call: Call) -> Game:
        """The game, or the one that acting would begin, whose number is 0."""
        blank = Game(id=0, server_id=0, channel_id=0, number=0, kind=KIND, locale="")
        return await self.find(call) or self._set_up(blank, call.caller)

    @asynccontextmanager
    async def act(self, call: Call) -> AsyncIterator[Action]:
        call.require_postable()
        engine, game = call.engine, await self.find(call)
        async with (
            engine.act(game.id, call.caller) if game else engine.found(call.caller, KIND) as action
        ):
            if game is None:
                self._set_up(action.game, call.caller)
            yield action

    def _set_up(self, game: Game, founder: Member) -> Game:
        game.state, game.house = FOUNDING.state, FOUNDING.house
        names = ("", "") if self.opponent else (_("France"), _("Allies"))
        for name, member in zip(names, (founder, self.opponent or founder), strict=True):
            game.add_seat(game.add_side(name), game.enrol(member))
        if self.opponent is None:
            game.standing = dict.fromkeys(SIDES, USUAL)
        return game


def runs_both(game: Game, user_id: int) -> bool:
    return len(sides_played_by(game, user_id)) == len(SIDES)


def sides_played_by(game: Game, user_id: int) -> list[Party]:
    """Someone who ran both sides gives one up when another player joins it."""
    held = [side for side in SIDES if side in game.parties_of(user_id)]
    return [side for side in held if len(game.addresses(side)) == 1] or held


def sides_run_by(game: Game, user_id: int) -> list[Party]:
    """An umpire may declare and score for either."""
    person = game.find(user_id)
    return list(SIDES) if person and person.umpire else sides_played_by(game, user_id)


def require_side(game: Game, user_id: int, side: Party) -> None:
    if side not in sides_run_by(game, user_id):
        raise Refused(_("That is for the other side. Nothing has changed."))


def other(side: Party) -> Party:
    return SIDES[1 - SIDES.index(side)]


def setting_of(game: Game, side: Party) -> tuple[BySide[Party], Score, HouseRules]:
    """What each procedure begins from, with this side as the attacker."""
    assert isinstance(game.state, Score)
    assert isinstance(game.house, HouseRules)
    return BySide(side, other(side)), game.state, game.house
