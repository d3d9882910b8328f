"""The umpire's checklist for the end of a turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.engine.model.game import Game
from bot.engine.play import procedures
from bot.features.orders.dispatches.pages import dispatch_page, ride_text
from bot.features.orders.links import DESK
from bot.features.orders.open_army import SIDES, Papers, battle_of, reading, require_umpire
from bot.features.orders.sentences import dispatch_line, dispatch_title, state_lines
from bot.gateway.call import Call
from bot.gateway.router import chosen, offered, route
from bot.i18n import _
from bot.message import Button, Menu, Note, labelled, plain, shorten, small, unescaped, within
from rules.orders import umpiring
from rules.orders.arrivals import is_due, is_tested
from rules.orders.dispatch import Dispatch, Stage
from rules.orders.faults import OrdersFault
from rules.orders.house import OrderTest
from rules.orders.post import Doing
from rules.orders.sending import awaits_event
from rules.orders.umpiring import Turnout
from rules.refusals import Illegal
from rules.table import UMPIRES

_ROOM, _IN_MENU = 750, 25


@dataclass(frozen=True)
class Section:
    heading: str
    lines: Sequence[str] = ()
    menu: Menu | None = None
    """With any number of options."""

    @property
    def is_long(self) -> bool:
        return within(self.lines, _ROOM) != "\n".join(self.lines) or len(self._menus()) > 1

    def abridged(self) -> Note:
        return Note(self.heading, within(self.lines, _ROOM), *self._menus()[:1])

    def in_full(self) -> Note:
        return Note(self.heading, *self.lines, *self._menus())

    def _menus(self) -> list[Menu]:
        menu = self.menu
        if menu is None:
            return []
        return [
            replace(menu, id=f"{menu.id}:{start}", options=menu.options[start : start + _IN_MENU])
            for start in range(0, len(menu.options), _IN_MENU)
        ]


def both_sides(game: Game) -> list[Papers]:
    return [Papers(game, side, {UMPIRES}) for side in SIDES]


def _dispatches(game: Game) -> Iterator[tuple[Papers, Dispatch]]:
    return (
        (papers, each) for papers in both_sides(game) for each in papers.army.dispatches.values()
    )


def _of_side(papers: Papers, text: str) -> str:
    """Both armies may have a 1/44."""
    return f"{papers.title} · {text}"


def checklist(game: Game) -> Note:
    return _abridged(game, _whole(game))


def aides_on_the_road(game: Game) -> Note:
    return _abridged(game, [_aides(game)])


def _whole(game: Game) -> list[Section]:
    return [_aides(game), _tests(game), _conditions(game), _lingering(game)]


def _abridged(game: Game, sections: Sequence[Section]) -> Note:
    """To fit in one message."""
    return Note(
        *(section.abridged() for section in sections),
        Button(_("Show all"), in_full.id(game.id)) if any(s.is_long for s in sections) else None,
    )


@route("checklist-all")
async def in_full(call: Call, game_id: str) -> Note:
    game = await call.engine.read(int(game_id), call.caller)
    require_umpire(game, call.caller.user_id)
    return Note(
        *(section.in_full() for section in _whole(game)), Button(_("Desk"), DESK.id(game.id))
    )


def _aides(game: Game) -> Section:
    turn = battle_of(game).turn
    riding = sorted(
        (found for found in _dispatches(game) if found[1].stage is Stage.RIDING),
        key=lambda found: found[1].due,
    )
    if not riding:
        return Section(_("**Aides**: none on the road."))
    lines = [f"{dispatch_line(*found)}\n{small(ride_text(*found))}" for found in riding]
    options = tuple(
        (
            f"{papers.number}/{each.key}",
            unescaped(f"{dispatch_title(papers, each)} → {papers.names(each.targets, 40)}"),
        )
        for papers, each in riding
    )
    return Section(
        _(
            "**Aides**: {riding} on the road, {due} due this turn.",
            riding=len(riding),
            due=sum(is_due(each, turn) for _papers, each in riding),
        ),
        lines,
        Menu(open_aide.id(game.id), options, hint=_("Delay, lose or capture one")),
    )


@route("checklist-aide")
async def open_aide(call: Call, game_id: str, *_menu: str) -> Note:
    side, key = chosen(call)[0].split("/")
    return await dispatch_page(call, await reading(call, game_id, side), key)


def _to_test(papers: Papers) -> list[int]:
    army, turn = papers.army, papers.battle.turn
    reached = {
        t
        for each in army.dispatches.values()
        if is_due(each, turn) and not each.via
        for t in each.targets
    }
    return [unit for unit in army.units() if unit in reached or army.post(unit).pending]


def _tests(game: Game) -> Section:
    battle = battle_of(game)
    testing = [(papers, unit) for papers in both_sides(game) for unit in _to_test(papers)]
    if not testing or not is_tested(battle.house, by_general=False):
        return Section(_("**Tests**: none for the troops."))
    names = "; ".join(
        _of_side(papers, papers.names(units, 150))
        for papers in both_sides(game)
        if (units := _to_test(papers))
    )
    if battle.house.test is not OrderTest.UMPIRE:
        return Section(_("**Tests**, which I will roll: {units}.", units=names))
    options = tuple(
        (f"{papers.number}/{unit}", unescaped(_of_side(papers, papers.name(unit))))
        for papers, unit in testing
    )
    failing = tuple(
        f"{papers.number}/{unit}"
        for papers, unit in testing
        if papers.army.post(unit).fails_in == battle.turn
    )
    return Section(
        _("**Tests**, passed unless you say otherwise: {units}.", units=names),
        menu=Menu(
            tick.id(game.id, battle.turn, "tests"),
            options,
            failing,
            _("Tick those that fail"),
            several=True,
        ),
    )


def _conditions(game: Game) -> Section:
    waiting = [found for found in _dispatches(game) if awaits_event(found[0].army, found[1])]
    waiting.sort(key=lambda found: not found[1].claimed)
    if not waiting:
        return Section(_("**Conditions**: none."))
    lines, options, granted = [], [], []
    for papers, dispatch in waiting:
        assert dispatch.order.alternative
        event, value = dispatch.order.alternative.event, f"{papers.number}/{dispatch.key}"
        whose = _of_side(papers, papers.names(dispatch.targets, 60))
        line = labelled(whose, _("“{text}”", text=plain(event)))
        lines.append(_("✋ Claimed by {line}", line=line) if dispatch.claimed else line)
        first = _of_side(papers, plain(shorten(papers.labels[dispatch.targets[0]], 25)))
        options.append((value, labelled(unescaped(first), event)))
        granted += [value] * dispatch.granted
    return Section(
        _("**Conditions**"),
        lines,
        Menu(
            tick.id(game.id, battle_of(game).turn, "events"),
            tuple(options),
            tuple(granted),
            _("Tick those that are met"),
            several=True,
        ),
    )


@route("checklist-tick")
async def tick(call: Call, game_id: str, turn: str, what: str, *_menu: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        require_umpire(action.game, call.caller.user_id)
        procedures.require_open(action.game)
        if battle_of(action.game).turn != int(turn):
            raise Illegal(OrdersFault.OVERTAKEN)
        for value in offered(call):
            side, key = value.split("/")
            papers, ticked = Papers(action.game, int(side), {UMPIRES}), value in chosen(call)
            if what == "events":
                papers.save(umpiring.grant(papers.army, [papers.dispatch(key).key], [key] * ticked))
            else:
                news = Turnout.FAILS_TEST if ticked else Turnout.PASSES_TEST
                papers.save(umpiring.record(papers.battle, papers.army, [papers.place(key)], news))
    return await DESK.show(call, game_id)


def _lingering(game: Game) -> Section:
    lines = []
    for papers in both_sides(game):
        posts = {unit: papers.army.post(unit) for unit in papers.army.units()}
        own = state_lines(
            papers,
            [u for u, post in posts.items() if post.compelled or post.hidden or post.fatigue],
        )
        if forming := [
            u
            for u, post in posts.items()
            if not post.formation and post.last_mark and post.last_mark.marker is Doing.FORM
        ]:
            own.append(
                _("{units}: in a new formation, not yet recorded", units=papers.names(forming))
            )
        lines += [_of_side(papers, line) for line in own]
    return (
        Section(_("**States that stand until you change them**"), lines)
        if lines
        else Section(_("**Lingering states**: none."))
    )
