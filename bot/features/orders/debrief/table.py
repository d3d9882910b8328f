"""The debrief's cards for what happened on the table: markers, losses and the umpire's record."""

from collections.abc import Iterator

from bot.features.orders.debrief.annals import Annals, LoggedTurn
from bot.features.orders.debrief.post import WHOLE
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.report import unit_text
from bot.features.orders.wording.record import general_text, losses_text, strength_text, with_intent
from bot.features.orders.wording.sentences import state_text
from bot.i18n import _
from bot.message import Note, labelled, name, small
from bot.message.web import Card
from rules.orders.model.post import Doing
from rules.orders.succession import Fate


def marker_cards(side: OpenArmy, logged: LoggedTurn) -> Iterator[Card]:
    groups: dict[Doing, dict[str, list[str]]] = {}
    for line in (each for each in logged.markers if each.side == side.party):
        heading = with_intent(f"**{name(line.doing)}**", line.intent)
        groups.setdefault(line.doing, {}).setdefault(heading, []).append(unit_text(line))
    lines = [
        labelled(heading, ", ".join(units))
        for group in groups.values()
        for heading, units in group.items()
    ]
    seen = (
        _("Each player knew only his own.")
        if logged.blind
        else _("Everyone saw these at the reveal, but for hidden units.")
    )
    if lines:
        yield Card(side.title, Note(*lines, small(seen)), side.number)


def record_cards(side: OpenArmy, turn: int, annals: Annals) -> Iterator[Card]:
    army, logged = side.army, annals.turns[turn]
    appointed = (
        labelled(
            side.name(each.general),
            _("The umpire gives the command to {who}.", who=logged.scene.who(each.seat)),
        )
        for each in annals.appointments[side.party]
        if each.turn == turn > 0
    )
    deaths = (
        "† " + labelled(general_text(side.labels[each.general], each.commander), name(Fate.KILLED))
        for each in army.deaths
        if each.turn == turn
    )
    hit = [unit for unit, post in sorted(army.posts.items()) if post.losses.get(turn)]
    losses = side.alike(hit, lambda unit: army.post(unit).losses[turn], WHOLE)
    news = (
        labelled(side.names(selection.units, WHOLE), name(what))
        for command in logged.news
        if command.side == side.party
        for selection, what in command.entries
        if selection.units
    )
    lines = [
        *deaths,
        *appointed,
        *(labelled(names, losses_text(count)) for count, names in losses),
        *news,
    ]
    if lines:
        seen = _("Each player could see this for his own units. A whole side knew of its generals.")
        yield Card(side.title, Note(*lines, small(seen)), side.number)


def final_card(side: OpenArmy) -> Card:
    """Each unit's state and strength when the game ended."""

    def condition(unit: int) -> str:
        return " · ".join(filter(None, (state_text(side, unit), strength_text(side, unit))))

    alike = side.alike(side.army.roster.units(), condition, WHOLE)
    lost = sum(post.lost for post in side.army.posts.values())
    title = f"{side.title} · {losses_text(lost)}" if lost else side.title
    return Card(
        title, Note(*(labelled(f"**{names}**", state) for state, names in alike)), side.number
    )
