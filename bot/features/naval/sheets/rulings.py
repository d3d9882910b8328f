"""Putting a sheet in force."""

from typing import TypeVar

from bot.engine import PublicGame, Ruling
from bot.engine.model import Game
from bot.engine.play.action import Action
from bot.errors import Refused
from bot.features.naval.sheets.cells import name
from bot.features.naval.sheets.games import house_of
from bot.features.naval.sheets.layouts import LAYOUTS
from bot.features.naval.sheets.topics import Topic, adopting, in_force
from bot.i18n import _
from rules.campaign.books.state import Campaign
from rules.campaign.calendar import refit
from rules.campaign.house import CampaignRules
from rules.naval import HouseRules
from rules.naval.sheets import Rows
from rules.state import GameState

G = TypeVar("G", bound=PublicGame)


class ReplaceSheet(Ruling, stored_as="naval.ReplaceSheet"):
    topic: Topic
    before: Rows
    after: Rows
    in_campaign: bool

    @classmethod
    def of(cls, game: PublicGame, topic: Topic, rows: Rows) -> "ReplaceSheet":
        before = in_force(topic, house_of(game))
        return cls(topic, before, rows, isinstance(game.house, CampaignRules))

    @property
    def bars_rollback(self) -> bool:
        """A rollback leaves the house rules, so it must not restore books that contradict them."""
        if not self.in_campaign:
            return False
        if self.topic is Topic.ADMIRALS:
            keyed = LAYOUTS[self.topic].keyed
            return bool(keyed(self.before).keys() - keyed(self.after).keys())
        return self.topic is Topic.NAVIES

    def outcome(self, game: Game) -> tuple[HouseRules, GameState | None]:
        """The house rules and the state that it would leave, or a refusal."""
        old = house_of(game)
        if in_force(self.topic, old) != self.before:
            raise Refused(_("That sheet has changed since the preview. Send the file again."))
        new = adopting(self.topic, self.after, old)
        _require_tables(new)
        if not isinstance(game.state, Campaign):
            return new, game.state
        if self.topic is Topic.ADMIRALS and game.running:
            raise Refused(_("The admirals cannot be replaced until what is under way is over."))
        return new, refit(game.state, old, new)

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
        raise Refused(_("Only a lasting game has sheets of its own. `/game create` begins one."))
    return game


def _require_tables(house: HouseRules) -> None:
    tables = {row["table"] for row in in_force(Topic.COMBAT_CHART, house)}
    for topic, layout in LAYOUTS.items():
        named = {row[column] for row in in_force(topic, house) for column in layout.tables}
        if missing := named - tables - {""}:
            raise Refused(
                _(
                    "The combat chart would lack table {table}, which this sheet names: {sheet}.",
                    table=min(missing),
                    sheet=name(topic),
                )
            )
