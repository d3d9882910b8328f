"""Finds the game that a command is about. The first combat in a channel begins one."""

from bot.engine import Editing, GameView, Member, NewGame, NewSide
from bot.errors import Refused
from bot.feature import Founding
from bot.features.ccn.kinds import SIDES, TABLETOP, check_opponent, sides_played
from bot.gateway import Call
from bot.i18n import _
from bot.screens import find_game
from bot.screens.links import refusal_with_play
from rules.ccn.combat.questions import USUAL
from rules.ccn.tabletop.score import HouseRules, Score
from rules.sides import BySide
from rules.table import Party
from rules.value import Value

FOUNDING = Founding(Score(), HouseRules(), most_sides=2)


class WhichGame(Value, stored_as="ccn.Venue"):
    """What a command says of its game: a number, an opponent, or neither."""

    number: int | None = None
    opponent: Member | None = None
    alone: bool = False
    """Whether it must be one in which he runs both sides."""

    async def find(self, call: Call) -> GameView | None:
        check_opponent(self.opponent, call.caller)
        game = await find_game(
            call,
            self.number,
            lambda g: g.has_place and g.kind == TABLETOP,
            self._fits,
            prefer=lambda g: not runs_both(g),
        )
        if game and not self._fits(game):
            raise Refused(
                _("Game {number} is not your game of Commands & Colors.", number=game.number)
            )
        return game

    def _fits(self, game: GameView) -> bool:
        has_opponent = self.opponent is None or game.takes_part(self.opponent.user_id)
        is_his = runs_both(game) if self.alone else game.has_place
        return game.kind == TABLETOP and is_his and has_opponent

    async def require(self, call: Call) -> GameView:
        game = await self.find(call)
        if game is None:
            raise refusal_with_play(
                _("You have no game of Commands & Colors here. Press **Play** to begin one.")
            )
        return game

    async def preview(self, call: Call) -> GameView:
        """The game, or else a preview, numbered 0, of the one that `editing` would begin."""
        return await self.find(call) or self._new_game(call.caller).preview(call.caller)

    async def editing(self, call: Call) -> Editing:
        call.require_postable()
        games, game = call.games, await self.find(call)
        return games.editing(game.id) if game else games.founding(self._new_game(call.caller))

    def _new_game(self, founder: Member) -> NewGame:
        names = ("", "") if self.opponent else (_("France"), _("Allies"))
        sides = list(map(NewSide, names, (founder, self.opponent or founder)))
        standing = {} if self.opponent else dict.fromkeys(SIDES, USUAL)
        return NewGame(TABLETOP, sides, FOUNDING.state, FOUNDING.house, standing=standing)


def runs_both(game: GameView) -> bool:
    return len(sides_played(game)) == len(SIDES)


def sides_run(game: GameView) -> list[Party]:
    """The sides that the viewer may declare and score for. An umpire may for either."""
    return list(SIDES) if game.is_umpire else sides_played(game)


def require_side(game: GameView, side: Party) -> None:
    if side not in sides_run(game):
        raise Refused(_("That is for the other side. Nothing has changed."))


def enemy_of(side: Party) -> Party:
    return SIDES[1 - SIDES.index(side)]


def score_of(game: GameView) -> Score:
    assert isinstance(game.own, Score)
    return game.own


def house_of(game: GameView) -> HouseRules:
    assert isinstance(game.house, HouseRules)
    return game.house


def procedure_start(game: GameView, side: Party) -> tuple[BySide[Party], Score, HouseRules]:
    """The first three fields of every tabletop procedure, with this side as the attacker."""
    return BySide(side, enemy_of(side)), score_of(game), house_of(game)
