"""The morale tests that are due this turn, each with a button that rolls for it."""

from typing import NamedTuple

from bot.engine import GameView
from bot.features.orders.links import DESK
from bot.features.orders.open_army import OpenArmy, battle_of, both_sides, require_umpire
from bot.features.orders.wording.record import cell_text
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Offer, Paging, labelled, shorten, small, within
from bot.screens import next_step
from rules.orders.record.columns import morale_of
from rules.orders.record.morale import RollMorale, morale_tests

_ON_THE_CHECKLIST, _PAGE = 4, 8
_ROOM = 250


class _Test(NamedTuple):
    side: OpenArmy
    unit: int
    total: int | None

    @property
    def line(self) -> str:
        morale = morale_of(self.side.army.roster[self.unit])
        text = " · ".join(
            [self.side.title, self.side.name(self.unit), *([cell_text(morale)] if morale else [])]
        )
        return text if self.total is None else f"{text} · 🎲 **{self.total}**"

    def button(self, label: str, page: int | None = None) -> Button:
        address = *self.side.address, self.unit, self.side.battle.turn
        return Button(label, roll.id(*address, 0 if page is None else page + 1))


def _tests(game: GameView) -> list[_Test]:
    return [
        _Test(side, unit, test.total)
        for side in both_sides(game)
        for unit, test in morale_tests(side.army, side.battle.turn).items()
    ]


def morale_section(game: GameView) -> Note:
    """For the checklist. It shows the first few still to be rolled, and leads to the rest."""
    tests = sorted(_tests(game), key=lambda test: test.total is not None)
    if not tests:
        return Note()
    due, lines = [test for test in tests if test.total is None], [test.line for test in tests]
    shown, offered = within(lines, _ROOM), due[:_ON_THE_CHECKLIST]
    is_abridged = shown != "\n".join(lines) or offered != due
    return Note(
        _("**Morale tests**: {n} to roll.", n=len(due)),
        shown,
        *(test.button(_short_label(test, due)) for test in offered),
        Button(_("All morale tests"), listing.id(game.id, 0)) if is_abridged else None,
    )


def _short_label(test: _Test, among: list[_Test]) -> str:
    """The unit's name, and its side's too if both armies have such a unit."""
    side, label = test.side, test.side.labels[test.unit]
    if sum(each.side.labels[each.unit] == label for each in among) > 1:
        return f"🎲 {shorten(side.game.sides[side.number - 1], 10)} · {shorten(label, 18)}"
    return f"🎲 {shorten(label, 30)}"


def _page(game: GameView, page: int) -> Note:
    require_umpire(game)
    tests, house = _tests(game), battle_of(game).house
    paging = Paging(len(tests), _PAGE, page)
    return Note(
        _("### Morale tests"),
        small(_("I roll {dice}. You judge the result at the table.", dice=house.morale_dice)),
        *(
            Offer(test.line, test.button(_("Roll"), page)) if test.total is None else test.line
            for test in tests[paging.skip : paging.skip + _PAGE]
        ),
        paging.footer(lambda page: listing.id(game.id, page)),
        Button(_("Desk"), DESK.id(game.id)),
    )


@route("morale-tests")
async def listing(call: Call, game_id: int, page: int) -> Note:
    return _page(await call.games.view(game_id), page)


@route("morale-roll")
async def roll(call: Call, game_id: int, number: int, unit: int, turn: int, back_to: int) -> Note:
    """`back_to` is the page of tests to return to, from 1, or 0 for the checklist."""
    async with call.games.editing(game_id) as edit:
        require_umpire(edit.view)
        side = OpenArmy.of(edit.view, number)
        await edit.run(RollMorale(side.party, unit, _reason(side, unit)), seen=str(turn))
    game = edit.view
    [test] = (each for each in _tests(game) if (each.side.number, each.unit) == (number, unit))
    if test.total is None:  # The game takes real dice.
        return next_step(game, game.waits[-1].id)
    if back_to:
        return _page(game, back_to - 1)
    return Note(f"✅ {test.line}", await DESK.show(call, game_id))


def _reason(side: OpenArmy, unit: int) -> str:
    """Name a unit as the public reveal does. Its label could betray a hidden namesake."""
    roster = side.army.roster
    member = roster[side.army.present(unit)]
    body = roster[member.parent].name if member.parent else ""
    names = filter(None, (side.game.sides[side.number - 1], body, member.name))
    return labelled(_("Morale test"), " · ".join(names))
