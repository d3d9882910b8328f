"""The umpire's page: beginning the battle, revealing, and ending each turn."""

from collections.abc import Iterator

from bot.engine.model.game import Game
from bot.engine.model.people import side_party
from bot.engine.model.running import Prompt
from bot.engine.play import deadlines, procedures
from bot.features.orders.armies.mustering import adopt, example_for, sharing_warning
from bot.features.orders.armies.oob import read_oob
from bot.features.orders.checklist import aides_on_the_road, both_sides, checklist
from bot.features.orders.links import DESK, ROLL
from bot.features.orders.open_army import SIDES, Papers, battle_of, require_umpire
from bot.features.orders.panels.record import record_button
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _, ngettext
from bot.message import Button, Divider, Note, Tone, listed, small
from bot.screens.prompts import lock_button, prompt_note, waiting_for
from bot.screens.scene import Scene
from bot.screens.wording import describe, reports
from rules.orders.battle import Phase
from rules.orders.faults import OrdersFault
from rules.orders.house import HouseRules
from rules.orders.turn import Begin, PhaseWait
from rules.refusals import Illegal
from rules.table import Event, Party


class WentOn(Event, stored_as="orders.WentOn"):
    late: tuple[Party, ...]


@DESK.route
async def desk(call: Call, game_id: str) -> Note:
    return desk_page(await call.engine.read(int(game_id), call.caller), call.caller.user_id)


def desk_page(game: Game, user_id: int) -> Note:
    require_umpire(game, user_id)
    procedures.require_unfinished(game)
    phase = battle_of(game).phase
    if phase is Phase.MUSTER:
        return _muster(game)
    running = next(each for each in game.running if isinstance(each.procedure, PhaseWait))
    prompt = running.wait.prompts[0]
    if phase is Phase.PLAY:
        return prompt_note(game, running, prompt)
    return Note(
        f"### {describe(running.procedure, Scene(game))}",
        waiting_for(game, running),
        aides_on_the_road(game),
        small(_("If you go on now, what the late players have saved is used.")),
        Button(
            _("Reveal now") if phase is Phase.MARKERS else _("Go on to turn 1"),
            go_on.id(game.id, prompt.token),
            Tone.MAIN,
        ),
        _papers(game),
    )


def end_of_turn(game: Game, prompt: Prompt) -> Note:
    return Note(
        checklist(game), _papers(game), Divider(), lock_button(game, prompt, (), _("End the turn"))
    )


def _papers(game: Game) -> Note:
    sides = both_sides(game)
    orders = (
        Button(_("Orders: {side}", side=game.sides[each.number - 1]), ROLL.id(*each.address, 0))
        for each in sides
    )
    return Note(Divider(), *map(record_button, sides), *orders)


def _muster(game: Game) -> Note:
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
        small(_("Set `/game rules` before you begin.")),
        Button(_("Begin the battle"), begin.id(game.id), Tone.MAIN)
        if all(each.army.units() for each in sides)
        else Button(_("Use the example armies"), use_examples.id(game.id)),
    )


def _to_do(game: Game, sides: list[Papers]) -> Iterator[str]:
    if unplayed := [each.title for each in sides if not game.addresses(side_party(each.number))]:
        yield _("Give {sides} a player, with `/game seat`.", sides=listed(unplayed))
    if unarmed := [each.title for each in sides if not each.army.units()]:
        yield _("Give {sides} an army, with `/orders army`.", sides=listed(unarmed))
    yield from map(sharing_warning, sides)


@route("orders-examples")
async def use_examples(call: Call, game_id: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        require_umpire(action.game, call.caller.user_id)
        procedures.require_open(action.game)
        for papers in both_sides(action.game):
            if not papers.army.roster.units():
                adopt(papers, read_oob(example_for(papers)).roster)
    return desk_page(action.game, call.caller.user_id)


@route("orders-begin")
async def begin(call: Call, game_id: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game = action.game
        require_umpire(game, call.caller.user_id)
        assert isinstance(game.house, HouseRules)
        await procedures.begin(action, Begin(tuple(map(side_party, SIDES)), game.house))
    return desk_page(game, call.caller.user_id)


@route("orders-go-on")
async def go_on(call: Call, game_id: str, token: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        require_umpire(action.game, call.caller.user_id)
        procedures.require_open(action.game)
        found = action.game.prompt(token)
        if found is None:
            raise Illegal(OrdersFault.OVERTAKEN)
        running = found[0]
        action.tell(WentOn(tuple(prompt.question.to for prompt in running.wait.owed)))
        await deadlines.take_defaults(action, running, announced=True)
    return desk_page(action.game, call.caller.user_id)


@reports
def _went_on(event: WentOn, scene: Scene) -> Note:
    late = listed(map(scene.who, event.late))
    return Note(small(_("The umpire goes on with what was saved by {who}.", who=late)))
