"""The commands that record casualties and the death of a general."""

from dataclasses import replace

from rules.command import Applied
from rules.orders import succession
from rules.orders.battle import Battle
from rules.orders.commands import Recording
from rules.orders.faults import OrdersFault
from rules.orders.model.army import Army
from rules.orders.umpiring import turn_played
from rules.refusals import Illegal
from rules.view import Context, Viewer


class RecordLosses(Recording, stored_as="orders.RecordLosses"):
    units: tuple[int, ...]
    count: int
    """How many each unit loses. A negative count corrects the latest losses."""

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        if not self.units:
            raise Illegal(OrdersFault.NONE_PICKED)
        turn, posts = turn_played(battle), {}
        for unit in map(army.present, self.units):
            post = army.post(unit)
            if post.lost + self.count < 0:
                name = army.roster[unit].name
                raise Illegal(OrdersFault.MORE_THAN_LOST, unit=name, lost=post.lost)
            losses = _with_losses(post.losses, turn, self.count)
            posts[unit] = replace(post, losses=losses, changed_in=turn)
        return army.with_posts(posts), None


def _with_losses(losses: dict[int, int], turn: int, count: int) -> dict[int, int]:
    if count > 0:
        return losses | {turn: losses.get(turn, 0) + count}
    kept, left = {}, sum(losses.values()) + count
    for earlier, lost in sorted(losses.items()):
        if left > 0:
            kept[earlier] = min(lost, left)
        left -= lost
    return kept


class RecordDeath(Recording, stored_as="orders.RecordDeath"):
    general: int
    killed: bool = True
    """False corrects a death that was recorded in error."""

    def apply(self, state: Battle, by: Viewer, context: Context) -> Applied:
        applied = super().apply(state, by, context)
        assert isinstance(applied.state, Battle)
        before, after = state.army(self.side), applied.state.army(self.side)
        return replace(applied, told=succession.news(before, after, self.general))

    def change(self, battle: Battle, army: Army, by: Viewer) -> tuple[Army, None]:
        general = army.present(self.general)
        if self.killed:
            return succession.kill(army, general, turn_played(battle)), None
        return succession.revive(army, general), None
