"""The posts that open a battle and reveal each turn's markers."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.errors import Refused
from bot.features.orders.dispatches.maps import map_of
from bot.features.orders.letters.links import letters_button
from bot.features.orders.open_army import battle_of
from bot.features.orders.wording.record import with_intent
from bot.features.orders.wording.reminders import OF_MARKERS, OF_ORDERS
from bot.features.orders.wording.sentences import order_text
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Divider, Note, labelled, name, plain, small, within
from bot.screens import Scene, event_note, reports
from rules.orders.dispatches.opening import OpeningOrderGiven
from rules.orders.model.orders import Task
from rules.orders.model.post import NO_INTENT, Doing, Intent
from rules.orders.reveal import Line
from rules.orders.turn import BattleBegun, Revealed
from rules.orders.view import Phase

_IN_A_LINE = 12


@reports
def _begun(event: BattleBegun, scene: Scene) -> Note:
    return Note(
        _("## The battle begins"),
        _("It is a blind game: markers are revealed to the umpire alone.")
        if event.house.blind
        else None,
        _("The umpire sees every order and aide. Everyone else sees them when the game ends."),
        small(scene.title),
    )


@reports
def _opening_order(event: OpeningOrderGiven, scene: Scene) -> Note:
    return Note(
        _("### An opening order from {sender}", sender=plain(event.sender)),
        _("To {targets}:", targets=within(list(map(plain, event.targets)), 300, ", ")),
        order_text(event.order),
        map_of(scene.game_id, event.order),
        small(scene.title),
    )


@reports
def _revealed(event: Revealed, scene: Scene) -> Note:
    heading = (
        _("## Turn {turn}: your notes", turn=event.turn)
        if event.private
        else _("## Turn {turn}: the markers", turn=event.turn)
    )
    return Note(
        heading,
        _(
            "The umpire has the list. He will now move the figures, and report what your generals "
            "can see. Meanwhile you can write letters, or ask him a question."
        )
        if event.blind
        else small(_("Each unit follows its marker for the first half of the turn.")),
        small(_("Your notes show any morale test that is due.")) if event.blind else None,
        _("⚠️ **Morale tests are due.** The umpire has them on his checklist.")
        if event.tests_due
        else None,
        *_in_order_of_play(event.lines, scene),
        *_reminders(event.lines),
        small(scene.title),
        None if event.private else Button(_("My notes"), notes.id(scene.game_id, event.turn)),
        None if event.private else letters_button(scene.game_id),
    )


def _in_order_of_play(lines: Sequence[Line], scene: Scene) -> Iterator[str]:
    for doing in Doing:
        group = [line for line in lines if line.doing is doing]
        if group:
            yield f"### {name(doing)}\n{small(_(OF_MARKERS[doing]))}"
        for side, of_side in groupby(group, lambda line: line.side):
            yield f"**{scene.side(side)}**"
            for body, of_body in groupby(
                sorted(of_side, key=_is_in_a_body), lambda line: line.body
            ):
                for names in _by_intent(of_body):
                    yield labelled(plain(body), names) if body else names


def _by_intent(lines: Iterable[Line]) -> Iterator[str]:
    """Name units a few to a line, with a line apart for each target or formation."""
    groups: dict[Intent, list[str]] = {NO_INTENT: []}
    for line in lines:
        groups.setdefault(line.intent, []).append(unit_text(line))
    for intent, units in groups.items():
        for start in range(0, len(units), _IN_A_LINE):
            yield with_intent(", ".join(units[start : start + _IN_A_LINE]), intent)


def _is_in_a_body(line: Line) -> bool:
    """Sort key: units in no body go first, or they would seem to run on from the line above."""
    return bool(line.body)


def unit_text(line: Line) -> str:
    flags = (
        line.bonus and _("**+1 morale**"),
        line.contradiction and _("⚠️ **tests morale**"),
        line.hidden and _("hidden"),
    )
    shown = ", ".join(flag for flag in flags if flag)
    return f"{plain(line.unit)} ({shown})" if shown else plain(line.unit)


def _reminders(lines: Sequence[Line]) -> Iterator[str | Divider]:
    if any(line.contradiction for line in lines):
        yield small(_("⚠️ A marker that goes against the unit's order calls for a morale test."))
    if any(line.task for line in lines):
        yield Divider()
        yield _("### Their orders")
    for task in Task:
        if units := [plain(line.unit) for line in lines if line.task is task]:
            yield (
                labelled(f"**{name(task)}**", within(units, 200, ", "))
                + "\n"
                + small(_(OF_ORDERS[task]))
            )


@route("orders-notes")
async def notes(call: Call, game_id: int, turn: int) -> Note:
    game = await call.games.view(game_id)
    battle = battle_of(game)
    if battle.turn != turn or battle.phase is not Phase.PLAY:
        raise Refused(_("That turn is over. `/game log` has your notes."))
    if not battle.revealed:
        raise Refused(_("You command no unit in this battle."))
    return event_note(Revealed(battle.turn, battle.revealed, private=True), Scene(game))
