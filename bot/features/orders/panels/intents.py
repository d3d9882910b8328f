"""The form that gives several placed markers their targets and destinations at once."""

from collections.abc import Mapping

from bot.engine import GameEdit
from bot.features.orders.panels.markers import MarkerPanel
from bot.i18n import _
from bot.message import Field, Form, Note, labelled, name, plain, shorten, unescaped
from rules.orders.commands import AimMarkers
from rules.orders.faults import OrdersFault
from rules.orders.markers import doing, intent_of
from rules.orders.model.post import MAX_INTENT, Doing
from rules.refusals import Illegal

_MOST_FIELDS = 5
_LABEL = 45
_AIMED = (Doing.MOVE, Doing.FALL_BACK, Doing.FIRE, Doing.CHARGE, Doing.EVADE)


def _batches(panel: MarkerPanel) -> dict[str, list[int]]:
    """The units that share each field, by its name.

    A unit marked by name has its own field, and a group one for each body. Units picked together
    share one. Those with nothing written come first, but for the markers given to all the rest.
    """
    army, turn = panel.side.army, panel.side.battle.turn
    batches: dict[tuple[bool, bool, Doing, str, int | None], list[int]] = {}
    for unit in panel.selection().units:
        mark = army.post(unit).mark
        if mark and doing(army, unit, turn) in _AIMED:
            is_shared, words = bool(panel.picked) or mark.as_the_rest, mark.intent.words
            apart = None if is_shared else unit if mark.own else army.roster[unit].parent
            batches.setdefault((is_shared, bool(words), mark.marker, words, apart), []).append(unit)
    in_order = sorted(batches.items(), key=lambda batch: batch[0][:2])
    return {f"{key[2]}-{units[0]}-{len(units)}": units for key, units in in_order}


def intents_form(panel: MarkerPanel, form_id: str) -> Form:
    side, turn = panel.side, panel.side.battle.turn
    fields = []
    for key, units in list(_batches(panel).items())[:_MOST_FIELDS]:
        marker = doing(side.army, units[0], turn)
        at_enemy = marker in (Doing.FIRE, Doing.CHARGE)
        fields.append(
            Field(
                key,
                shorten(labelled(name(marker), unescaped(side.names(units, 20))), _LABEL),
                _("the guns on the ridge") if at_enemy else _("to the bridge"),
                value=intent_of(side.army, units[0], turn).words,
                required=False,
                max_length=MAX_INTENT,
            )
        )
    if not fields:
        raise Illegal(OrdersFault.NOTHING_TO_AIM)
    return Form(_("Targets and destinations"), tuple(fields), form_id)


async def aim_typed(panel: MarkerPanel, edit: GameEdit, typed: Mapping[str, str]) -> Note | None:
    """Save what was typed. A field whose markers have changed since the form opened is left out."""
    side, batches = panel.side, _batches(panel)
    for key, words in typed.items():
        units = batches.get(key)
        if units and words != intent_of(side.army, units[0], side.battle.turn).words:
            await edit.run(AimMarkers(side.party, panel.party, tuple(units), words))
    await panel.pick(edit, ())
    if unsaved := [plain(words) for key, words in typed.items() if words and key not in batches]:
        return Note(
            _(
                "⚠️ Some markers have changed, so this was not saved: {words}",
                words="; ".join(unsaved),
            )
        )
    return None
