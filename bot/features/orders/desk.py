"""The umpire's page: beginning the battle, revealing, and ending each turn."""

from collections.abc import Iterator

from bot.engine import GameView, PromptView, side_party
from bot.engine.events import WentOn
from bot.features.orders.armies.mustering import example_for, sharing_warning
from bot.features.orders.armies.oob import read_oob
from bot.features.orders.checklist import aides_on_the_road, checklist
from bot.features.orders.letters.checklist import letters_and_reports
from bot.features.orders.links import DESK, UNITS
from bot.features.orders.open_army import SIDES, OpenArmy, battle_of, both_sides, require_umpire
from bot.features.orders.panels.morale import morale_section
from bot.features.orders.panels.record import record_button
from bot.gateway import Call, route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Note, Tone, listed, small
from bot.screens import Mode, Scene, describe, lock_button, prompt_note, reports, waiting_for
from rules.orders.commands import AdoptArmy
from rules.orders.house import HouseRules
from rules.orders.turn import Begin, PhaseWait
from rules.orders.view import Phase


@DESK.route
async def desk(call: Call, game_id: int) -> Note:
    return desk_page(await call.games.view(game_id))


def desk_page(game: GameView) -> Note:
    require_umpire(game)
    game.require_unfinished()
    phase = battle_of(game).phase
    if phase is Phase.MUSTER:
        return _muster(game)
    wait = next(each for each in game.waits if isinstance(each.procedure, PhaseWait))
    prompt = wait.prompts[0]
    if phase is Phase.PLAY:
        return prompt_note(game, wait, prompt)
    return Note(
        f"### {describe(wait.procedure, Scene(game))}",
        waiting_for(game, wait),
        aides_on_the_road(game),
        letters_and_reports(game),
        small(_("I go on when all are ready. If you go on now, I use what the others have saved.")),
        Button(
            _("Reveal now") if phase is Phase.MARKERS else _("Go on to turn 1"),
            go_on.id(game.id, prompt.token),
            Tone.MAIN,
        ),
        _army_buttons(game),
    )


def end_of_turn(game: GameView, prompt: PromptView) -> Note:
    return Note(
        small(
            _(
                "Play the turn on the table, note what changed with **Record**, then press "
                "**End the turn**."
            )
        ),
        checklist(game),
        morale_section(game),
        letters_and_reports(game),
        _army_buttons(game),
        Divider(),
        lock_button(game, prompt, Mode.OWN, _("End the turn")),
    )


def _army_buttons(game: GameView) -> Note:
    sides = both_sides(game)
    orders = (
        Button(_("Orders: {side}", side=game.sides[each.number - 1]), UNITS.id(*each.address, 0))
        for each in sides
    )
    return Note(Divider(), *map(record_button, sides), *orders)


def _muster(game: GameView) -> Note:
    scene, sides = Scene(game), both_sides(game)
    lines = (
        ngettext(
            "**{who}**: {n} unit",
            "**{who}**: {n} units",
            len(each.army.units()),
            who=scene.who(side_party(each.number)),
        )
        for each in sides
    )
    return Note(
        f"### {scene.title}",
        *lines,
        *_to_do(game, sides),
        small(_("For a blind game or other house rules, use `/game rules` before you begin.")),
        Button(_("Begin the battle"), begin.id(game.id), Tone.MAIN)
        if all(each.army.units() for each in sides)
        else Button(_("Use the example armies"), use_examples.id(game.id)),
    )


def _to_do(game: GameView, sides: list[OpenArmy]) -> Iterator[str]:
    if unplayed := [each.title for each in sides if not game.addresses(side_party(each.number))]:
        yield _("Give {sides} a player, with `/game seat`.", sides=listed(unplayed))
    if unarmed := [each.title for each in sides if not each.army.units()]:
        yield _("Give {sides} an army, with `/orders army`.", sides=listed(unarmed))
    yield from map(sharing_warning, sides)


@route("orders-examples")
async def use_examples(call: Call, game_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        require_umpire(edit.view)
        for side in both_sides(edit.view):
            if not side.army.roster.units():
                await edit.run(AdoptArmy(side.party, read_oob(example_for(side)).roster))
    return desk_page(edit.view)


@route("orders-begin")
async def begin(call: Call, game_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        game = edit.view
        require_umpire(game)
        assert isinstance(game.house, HouseRules)
        seats = {
            side_party(n): tuple(
                each.party for each in game.seats if each.side == n and each.holder
            )
            for n in SIDES
        }
        await edit.begin(Begin(tuple(seats), game.house, seats))
    return desk_page(edit.view)


@route("orders-go-on")
async def go_on(call: Call, game_id: int, token: str) -> Note:
    async with call.games.editing(game_id) as edit:
        require_umpire(edit.view)
        await edit.go_on(token)
    return desk_page(edit.view)


@reports
def _went_on(event: WentOn, scene: Scene) -> Note:
    late = listed(map(scene.who, event.late))
    return Note(small(_("The umpire goes on with what was saved by {who}.", who=late)))
