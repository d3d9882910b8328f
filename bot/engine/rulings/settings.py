"""A game's house rules, dice and language, and correcting its figures."""

from dataclasses import replace
from typing import Annotated

from bot.engine.events import SecretCorrected
from bot.engine.formats.codec import Tagged
from bot.engine.model import Game
from bot.engine.play.action import Action
from bot.engine.play.waits import refresh_status_posts
from bot.engine.rulings.deciding import Ruling, decide
from bot.errors import Refused
from bot.i18n import _
from rules.state import Figure
from rules.value import Value


class RulesFixed(Refused):
    """The game's house rules cannot be changed, though those of a new game could."""


class SetHouseRule(Ruling, stored_as="desk.SetHouseRule"):
    field: str
    house: Annotated[Value, Tagged]
    """Only that one field is taken from it."""
    from_next_turn: bool = False
    """Whether a battle under way takes it up then. If not, only a later battle does."""

    def check(self, action: Action) -> None:
        if action.game.one_off:
            raise RulesFixed(
                _(
                    "A single battle keeps the rules that it began with. For your own "
                    "house rules, press **Play**, choose the game, and then **Umpire it**."
                )
            )

    def could_favour_a_side(self, game: Game) -> bool:
        opens_secrets = self.field in getattr(self.house, "opening_secrets", ())
        return opens_secrets and bool(getattr(self.house, self.field))

    async def apply(self, action: Action) -> None:
        assert action.game.house
        action.game.house = replace(
            action.game.house, **{self.field: getattr(self.house, self.field)}
        )


class SetDice(Ruling, stored_as="desk.SetDice"):
    physical: bool

    async def apply(self, action: Action) -> None:
        action.game.physical_dice = self.physical


class SetLanguage(Ruling, stored_as="desk.SetLanguage"):
    language: str

    async def apply(self, action: Action) -> None:
        action.game.locale = self.language
        refresh_status_posts(action)


class Correct(Ruling, stored_as="desk.Correct"):
    """Change a figure. Rulings are public, so for a secret one it holds only the name."""

    figure: Annotated[Figure, Tagged]
    was: int | None
    value: int | None
    reason: str

    undoable = positional = True

    def check(self, action: Action) -> None:
        if self.figure.secret and not action.actor.is_neutral_umpire:
            raise Refused(_("Only an umpire who has never had a seat can correct a secret."))
        if any(self.figure.lock in running.procedure.locks() for running in action.game.running):
            raise Refused(
                _(
                    "That is in play, in a battle or turn under way. Let it finish, or use "
                    "`/game rollback`."
                )
            )

    async def apply(self, action: Action) -> None:
        if self.value is not None:
            action.game.state = self.figure.written(action.game.state, self.value)


async def correct(action: Action, figure: Figure, value: int, reason: str) -> bool:
    """Rule that a figure has this value. Only its own side is told the value of a secret one."""
    game = action.game
    if not figure.secret:
        return await decide(action, Correct(figure, figure.read(game.state), value, reason))
    made = await decide(action, Correct(figure, None, None, ""))
    game.state = figure.written(game.state, value)
    action.tell(SecretCorrected(figure, value, reason), figure.side)
    return made
