"""The state of a battle, and the view of it that each viewer gets."""

from collections.abc import Sequence
from dataclasses import field, replace

from rules.orders.house import HouseRules
from rules.orders.letters.knowledge import known_papers
from rules.orders.model.army import Army
from rules.orders.model.correspondence import Correspondence, Paper
from rules.orders.model.dispatch import Dispatch
from rules.orders.reveal import Line
from rules.orders.view import BattleView, Phase, army_view
from rules.state import GameState
from rules.table import Party
from rules.value import Value
from rules.view import Context, Viewer


class TurnNumber(Value, stored_as="orders.TurnNumber"):
    """0 until the opening orders are in."""

    turn: int


class SpentDispatch(Value, stored_as="orders.SpentDispatch"):
    side: Party
    dispatch: Dispatch


class Battle(GameState, stored_as="orders.Battle"):
    armies: dict[Party, Army] = field(default_factory=dict)
    house: HouseRules = HouseRules()
    """As they were when this turn began."""
    phase: Phase = Phase.MUSTER
    turn: int = 0
    revealed: tuple[Line, ...] = ()
    correspondence: Correspondence = Correspondence()

    edited_in_private = needs_umpire = True

    def date(self) -> TurnNumber:
        return TurnNumber(self.turn)

    def put_away(self) -> tuple["Battle", list[SpentDispatch | Paper]]:
        correspondence, papers = self.correspondence.put_away(self.turn)
        battle = replace(self, correspondence=correspondence) if papers else self
        parts: list[SpentDispatch | Paper] = [*papers]
        for army in self.armies.values():
            if spent := {each.key: each for each in army.spent_dispatches(self.turn)}:
                parts += [SpentDispatch(army.side, each) for each in spent.values()]
                kept = {key: each for key, each in army.dispatches.items() if key not in spent}
                battle = battle.with_army(replace(army, dispatches=kept))
        return battle, parts

    def with_archive(self, parts: Sequence[SpentDispatch | Paper]) -> "Battle":
        papers = (each for each in parts if isinstance(each, Paper))
        battle = replace(self, correspondence=self.correspondence.amending(*papers))
        dispatches = [each for each in parts if isinstance(each, SpentDispatch)]
        for army in self.armies.values():
            if spent := [each.dispatch for each in dispatches if each.side == army.side]:
                every = sorted(
                    [*spent, *army.dispatches.values()],
                    key=lambda d: (d.written, d.sender, d.serial),
                )
                battle = battle.with_army(replace(army, dispatches={d.key: d for d in every}))
        return battle

    def superior(self, seat: Party) -> Party | None:
        for army in self.armies.values():
            for general in (each for each, held in army.commands.items() if held == seat):
                above = (army.holder(place) for place in army.roster.above(general))
                return next((holder for holder in above if holder != seat), None)
        return None

    def army(self, side: Party) -> Army:
        return self.armies.get(side) or Army(side)

    def with_army(self, army: Army) -> "Battle":
        return replace(self, armies=dict(sorted((self.armies | {army.side: army}).items())))

    def view(self, viewer: Viewer, context: Context) -> BattleView:
        armies = {side: self.army(side) for side in context.sides}
        return BattleView(
            self.house,
            self.phase,
            self.turn,
            {
                side: army_view(armies, side, viewer, blind=self.house.blind)
                for side in armies
                if viewer.sees_all or side in viewer.parties
            },
            tuple(
                line for line in self.revealed if viewer.sees_all or line.holder in viewer.parties
            ),
            known_papers(self.correspondence, viewer, blind=self.house.blind),
        )
