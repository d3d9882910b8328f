"""The /orders slash commands, and their autocomplete."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.engine import GameView, Seat
from bot.errors import Refused
from bot.features.orders import units
from bot.features.orders.armies import mustering
from bot.features.orders.debrief.page import debrief_page
from bot.features.orders.desk import desk_page
from bot.features.orders.letters.links import LETTERS
from bot.features.orders.letters.writing import in_place_of_an_order
from bot.features.orders.open_army import KIND, OpenArmy, run_command
from bot.features.orders.units import unit_list, unit_page
from bot.features.orders.wording.names import ARM_WORDS, LEVEL_WORDS
from bot.gateway import Call, Interaction, choices, pick, read_upload
from bot.i18n import N_, _
from bot.message import Note, plain
from bot.screens import game_command, idle_hint, next_step, suggesting
from bot.sheets import MAX_BYTES
from rules.orders.commands import Enlist, GiveCommand
from rules.orders.model.roster import ARMY, MAX_NAME, Arm, Level, Member

SIDE = N_("Whose army, if you are the umpire")
UNIT = N_("A unit, or a brigade or other group")


def _side_named(game: GameView, typed: str | None) -> OpenArmy:
    numbers = {name: number for number, name in enumerate(game.sides, 1)}
    return OpenArmy.of(game, pick(typed, numbers) if typed else None)


def _named(side: OpenArmy, places: Iterable[int]) -> dict[str, int]:
    return {side.labels[place]: place for place in places}


def _bodies(side: OpenArmy) -> dict[str, int]:
    roster = side.army.roster
    return _named(side, (place for place in roster.under() if not roster[place].arm))


def _units(side: OpenArmy) -> dict[str, int]:
    return _named(side, side.view.within_reach())


def _seats(game: GameView, user_id: int) -> list[Seat]:
    person = game.find(user_id)
    return game.seats_of(person) if person else []


def _asking(game: GameView, interaction: Interaction) -> OpenArmy:
    """The army to suggest names from: that of the `player` option, or else of `side`."""
    options = interaction.namespace
    seats = _seats(game, options.player.id) if options.player else []
    return OpenArmy.of(game, seats[0].side) if seats else _side_named(game, options.side)


_suggest_sides = suggesting(lambda game, _interaction: game.sides, KIND)
_suggest_units = suggesting(lambda *asked: _units(_asking(*asked)), KIND)
_suggest_bodies = suggesting(lambda *asked: _bodies(_asking(*asked)), KIND)


@game_command(
    "army", N_("See your order of battle, or upload one"), KIND, file=N_("CSV or xlsx"), side=SIDE
)
@app_commands.autocomplete(side=_suggest_sides)
async def army(
    call: Call, game: GameView, file: discord.Attachment | None = None, side: str = ""
) -> Note:
    own = _side_named(game, side)
    return (
        await mustering.preview(call, own, await read_upload(file, MAX_BYTES))
        if file
        else mustering.army_page(own)
    )


@game_command(
    "add",
    N_("Add a unit or a group to the army"),
    KIND,
    name=N_("What it is called"),
    kind=N_("Its arm, or the level of a group"),
    under=N_("The group that it belongs to"),
    rating=N_("A general's command rating"),
    side=SIDE,
)
@app_commands.choices(kind=[*choices(ARM_WORDS), *choices(LEVEL_WORDS)[1:]])
@app_commands.autocomplete(under=_suggest_bodies, side=_suggest_sides)
async def add(
    call: Call,
    game: GameView,
    name: app_commands.Range[str, 1, MAX_NAME],
    kind: str,
    under: str = "",
    rating: app_commands.Range[int, 0, 5] | None = None,
    side: str = "",
) -> Note:
    name = " ".join(name.split())
    own = _side_named(game, side)
    parent = pick(under, _bodies(own)) if under else ARMY
    member = (
        Member(name, parent, arm=Arm(kind))
        if kind in set(Arm)
        else Member(name, parent, Level(kind), rating=rating)
    )
    own = await run_command(call, *own.address, lambda party: Enlist(party, member))
    return mustering.army_page(own, _("✅ {name} is added.", name=plain(name)))


@game_command(
    "command",
    N_("Give a player a general, and all under him that nobody else holds"),
    KIND,
    player=N_("Someone seated on that side"),
    general=N_("The army, a corps, a division or a brigade"),
    side=SIDE,
)
@app_commands.autocomplete(general=_suggest_bodies, side=_suggest_sides)
async def give_command(
    call: Call, game: GameView, player: discord.Member, general: str, side: str = ""
) -> Note:
    seats = _seats(game, player.id)
    if not seats or (side and _side_named(game, side).number != seats[0].side):
        raise Refused(_("That player has no seat on that side. `/game seat` gives one."))
    own, seat = OpenArmy.of(game, seats[0].side), seats[0].party
    mustering.require_staff(own)
    place = pick(general, _bodies(own))
    own = await run_command(call, *own.address, lambda party: GiveCommand(party, place, seat))
    done = _("✅ {who} has that command.", who=plain(player.display_name))
    return mustering.army_page(own, done)


@game_command("give", N_("Write an order, in private"), KIND, unit=UNIT, side=SIDE)
@app_commands.autocomplete(unit=_suggest_units, side=_suggest_sides)
async def give(call: Call, game: GameView, unit: str = "", side: str = "") -> Note:
    own = _side_named(game, side)
    if unit and (letter := in_place_of_an_order(own, unit)):
        return letter
    return unit_page(own, pick(unit, _units(own))) if unit else unit_list(own)


@game_command("why", N_("See a unit's order, and how it came by it"), KIND, unit=UNIT, side=SIDE)
@app_commands.autocomplete(unit=_suggest_units, side=_suggest_sides)
async def why(call: Call, game: GameView, unit: str, side: str = "") -> Note:
    own = _side_named(game, side)
    return await units.why.show(call, *own.address, pick(unit, _units(own)))


@game_command("markers", N_("Place this turn's markers, in private"), KIND)
async def markers(call: Call, game: GameView) -> Note:
    return next_step(game) if game.waits else idle_hint(call, game)


@game_command("letters", N_("Write and read letters, reports and questions, in private"), KIND)
async def letters(call: Call, game: GameView) -> Note:
    return await LETTERS.show(call, game.id, 0)


@game_command("desk", N_("For the umpire: begin, reveal, see the aides, end the turn"), KIND)
async def desk(call: Call, game: GameView) -> Note:
    return desk_page(game)


@game_command("debrief", N_("After the game, read every order and lost dispatch"), KIND)
async def debrief(call: Call, game: GameView) -> Note:
    return await debrief_page(call, game)
