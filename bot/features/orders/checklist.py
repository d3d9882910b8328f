"""The umpire's checklist for the end of a turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from bot.engine import GameView, side_party
from bot.features.orders.dispatches.pages import dispatch_page, ride_text
from bot.features.orders.links import DESK
from bot.features.orders.open_army import OpenArmy, army_of, battle_of, both_sides, require_umpire
from bot.features.orders.wording.sentences import dispatch_line, dispatch_title, state_lines
from bot.gateway import Call, chosen, route, ticks
from bot.i18n import _
from bot.message import (
    Button,
    Menu,
    Note,
    labelled,
    menus,
    plain,
    shorten,
    small,
    unescaped,
    within,
)
from bot.screens import Scene
from rules.command import Command
from rules.orders.commands import JudgeEvents, RecordNews
from rules.orders.dispatches.arrivals import is_due, is_tested, units_to_test
from rules.orders.dispatches.sending import awaits_event
from rules.orders.house import OrderTest
from rules.orders.model.dispatch import Dispatch, Stage
from rules.orders.model.post import Doing
from rules.orders.typed_line import Selection
from rules.orders.umpiring import Turnout
from rules.table import Party

_ROOM = 750


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[str] = ()
    menus: Sequence[Menu] = ()

    @property
    def is_long(self) -> bool:
        return within(self.lines, _ROOM) != "\n".join(self.lines) or len(self.menus) > 1

    def abridged(self) -> Note:
        return Note(self.heading, within(self.lines, _ROOM), *self.menus[:1])

    def in_full(self) -> Note:
        return Note(self.heading, *self.lines, *self.menus)


def _dispatches(game: GameView) -> Iterator[tuple[OpenArmy, Dispatch]]:
    return ((side, each) for side in both_sides(game) for each in side.army.dispatches.values())


def _by_aide(game: GameView, stage: Stage) -> list[tuple[OpenArmy, Dispatch]]:
    """One dispatch for each aide at this stage, addressed to all whose orders he carries."""
    found: dict[object, tuple[OpenArmy, Dispatch]] = {}
    for side, each in _dispatches(game):
        if each.stage is stage:
            key = side.number, each.aide
            first = found[key][1] if key in found else replace(each, targets=())
            found[key] = side, replace(first, targets=(*first.targets, *each.targets))
    return list(found.values())


def _of_side(side: OpenArmy, text: str) -> str:
    """Put the side's name before a text, since both armies may have a 1/44."""
    return f"{side.title} · {text}"


def checklist(game: GameView) -> Note:
    return _abridged(game, _whole(game))


def aides_on_the_road(game: GameView) -> Note:
    return _abridged(game, [_aides(game), *_relays(game)])


def _whole(game: GameView) -> list[Section]:
    sections = _aides(game), *_relays(game), _tests(game), _conditions(game), _lingering(game)
    return [each for each in sections if each]


def _abridged(game: GameView, sections: Sequence[Section]) -> Note:
    """Cut each section short so that all fit in one message, and offer the whole if any was."""
    return Note(
        *(section.abridged() for section in sections),
        Button(_("Show all"), in_full.id(game.id)) if any(s.is_long for s in sections) else None,
    )


@route("checklist-all")
async def in_full(call: Call, game_id: int) -> Note:
    game = await call.games.view(game_id)
    require_umpire(game)
    return Note(
        *(section.in_full() for section in _whole(game)), Button(_("Desk"), DESK.id(game.id))
    )


def _aides(game: GameView) -> Section:
    turn = battle_of(game).turn
    riding = sorted(_by_aide(game, Stage.RIDING), key=lambda found: found[1].due)
    if not riding:
        return Section(_("**Aides**: none on the road."))
    lines = [f"{dispatch_line(*found)}\n{small(ride_text(*found))}" for found in riding]
    options = tuple(
        (
            f"{side.number}/{each.key}",
            unescaped(f"{dispatch_title(side, each)} → {side.names(each.targets, 40)}"),
        )
        for side, each in riding
    )
    return Section(
        _(
            "**Aides**: {riding} on the road, {due} due this turn.",
            riding=len(riding),
            due=sum(is_due(each, turn) for _side, each in riding),
        ),
        lines,
        menus(partial(open_aide.id, game.id), options, _("Delay, lose or capture one")),
    )


@route("checklist-aide")
async def open_aide(call: Call, game_id: int, _menu: int) -> Note:
    number, key = chosen(call)[0].split("/")
    return dispatch_page(await army_of(call, game_id, int(number)), key)


def _tests(game: GameView) -> Section:
    battle = battle_of(game)
    due = {side: units_to_test(side.army, battle.turn) for side in both_sides(game)}
    testing = [(side, unit) for side, units in due.items() for unit in units]
    if not testing or not is_tested(battle.house, by_general=False):
        return Section(_("**Order tests**: none this turn."))
    names = "; ".join(_of_side(side, side.names(due[side], 150)) for side in due if due[side])
    if battle.house.test is not OrderTest.UMPIRE:
        return Section(
            _("**Order tests**, which I will roll when you end the turn: {units}.", units=names)
        )
    options = tuple(
        (f"{side.number}/{unit}", unescaped(_of_side(side, side.name(unit))))
        for side, unit in testing
    )
    failing = tuple(
        f"{side.number}/{unit}"
        for side, unit in testing
        if side.army.post(unit).fails_in == battle.turn
    )
    return Section(
        _("**Order tests**, passed unless you say otherwise: {units}.", units=names),
        menus=menus(
            partial(tick.id, game.id, battle.turn, "tests"),
            options,
            _("Tick those that fail"),
            chosen=failing,
            several=True,
        ),
    )


def _conditions(game: GameView) -> Section | None:
    waiting = [found for found in _dispatches(game) if awaits_event(found[0].army, found[1])]
    waiting.sort(key=lambda found: not found[1].claimed)
    if not waiting:
        return None
    lines, options, granted = [], [], []
    for side, dispatch in waiting:
        assert dispatch.order.alternative
        event, value = dispatch.order.alternative.event, f"{side.number}/{dispatch.key}"
        whose = _of_side(side, side.names(dispatch.targets, 60))
        line = labelled(whose, _("“{text}”", text=plain(event)))
        lines.append(_("✋ Claimed by {line}", line=line) if dispatch.claimed else line)
        first = _of_side(side, plain(shorten(side.labels[dispatch.targets[0]], 25)))
        options.append((value, labelled(unescaped(first), event)))
        granted += [value] * dispatch.granted
    return Section(
        _("**Conditions** for alternative orders"),
        lines,
        menus(
            partial(tick.id, game.id, battle_of(game).turn, "events"),
            options,
            _("Tick those that are met"),
            chosen=tuple(granted),
            several=True,
        ),
    )


@route("checklist-tick")
async def tick(
    call: Call, game_id: int, turn: int, what: Literal["tests", "events"], _menu: int
) -> Note:
    by_side: dict[Party, dict[str, bool]] = defaultdict(dict)
    for value, ticked in ticks(call).items():
        number, key = value.split("/")
        by_side[side_party(int(number))][key] = ticked
    async with call.games.editing(game_id) as edit:
        for side, ticked_keys in by_side.items():
            await edit.run(_ticked(side, what, ticked_keys), seen=str(turn))
    return await DESK.show(call, game_id)


def _lingering(game: GameView) -> Section | None:
    lines = []
    for side in both_sides(game):
        posts = {unit: side.army.post(unit) for unit in side.army.units()}
        own = state_lines(
            side,
            [
                u
                for u, post in posts.items()
                if post.compelled or post.disordered or post.hidden or post.fatigue
            ],
        )
        if forming := [
            u
            for u, post in posts.items()
            if not post.formation and post.last_mark and post.last_mark.marker is Doing.FORM
        ]:
            own.append(
                _("{units}: in a new formation, not yet recorded", units=side.names(forming))
            )
        lines += [_of_side(side, line) for line in own]
    return Section(_("**States that stand until you change them**"), lines) if lines else None


def _ticked(side: Party, what: str, ticked: dict[str, bool]) -> Command:
    if what == "events":
        return JudgeEvents(side, ticked)
    failing, passing = (
        [int(key) for key in ticked if ticked[key] is each] for each in (True, False)
    )
    news = (Selection(failing), Turnout.FAILS_TEST), (Selection(passing), Turnout.PASSES_TEST)
    return RecordNews(side, news)


def _relays(game: GameView) -> list[Section]:
    """The dispatches that lie with a player's general, if there are any."""
    waiting = _by_aide(game, Stage.WITH_GENERAL)
    lines = [
        labelled(Scene(game).who(side.army.holder(each.via[0])), dispatch_line(side, each))
        for side, each in waiting
    ]
    options = [
        (f"{s.number}/{each.key}", unescaped(dispatch_title(s, each))) for s, each in waiting
    ]
    # Its menus are numbered downwards, to keep their ids apart from those of the aides.
    passing = menus(lambda n: open_aide.id(game.id, -1 - n), options, _("Pass one on for him"))
    return [Section(_("**Waiting to be passed on**"), lines, passing)] if waiting else []
