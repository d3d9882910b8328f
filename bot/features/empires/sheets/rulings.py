"""The ruling that puts a club's own sheet in force."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar, TypeVar

from bot.engine import PublicGame, Ruling
from bot.engine.model import Game
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.empires.finding import house_of
from bot.features.empires.sheets.layouts import Layout
from bot.i18n import _
from bot.message import name
from bot.screens.links import refusal_with_play
from rules.empires.sheets import ClubRules, Refittable, Rows
from rules.state import GameState

G = TypeVar("G", bound=PublicGame)


class ReplaceSheet(Ruling):
    """Each game stores a subclass, which narrows `topic` to its own sheets and lays them out."""

    topic: StrEnum
    before: Rows
    after: Rows
    in_campaign: bool

    house_rules: ClassVar[type[ClubRules]]
    layouts: ClassVar[Mapping[Any, Layout]]

    @property
    def bars_rollback(self) -> bool:
        """Whether earlier states contradict the new sheet, which a rollback leaves in force."""
        return False

    def outcome(self, game: Game) -> tuple[ClubRules, GameState | None]:
        """Return the house rules and the state that the ruling would leave, or refuse."""
        old = house_of(game, self.house_rules)
        if old.rows(self.topic) != self.before:
            raise Refused(_("That sheet has changed since the preview. Send the file again."))
        new = old.adopting(self.topic, self.after)
        _require_tables(new, self.layouts)
        if isinstance(game.state, Refittable):
            return new, game.state.refitted(old, new, anything_waits=bool(game.context().locked))
        return new, game.state

    def check(self, action: Action) -> None:
        require_lasting(action.game)
        self.outcome(action.game)

    async def apply(self, action: Action) -> None:
        game = action.game
        game.house, game.state = self.outcome(game)
        if self.bars_rollback:
            game.first_step = game.steps + 1


def require_lasting(game: G | None) -> G:
    if game is None or game.one_off:
        raise refusal_with_play(
            _(
                "Only a lasting game has sheets of its own. To begin one, press **Play**, choose "
                "the game, and then **Umpire it**."
            )
        )
    return game


def _require_tables(house: ClubRules, layouts: Mapping[StrEnum, Layout]) -> None:
    for topic, layout in layouts.items():
        named = {row[column] for row in house.rows(topic) for column in layout.tables}
        if missing := named - house.tables() - {""}:
            raise Refused(
                _(
                    "The combat chart would lack table {table}, which this sheet names: {sheet}.",
                    table=min(missing),
                    sheet=name(topic),
                )
            )
