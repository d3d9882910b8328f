"""/orders."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.engine.model.game import Game
from bot.engine.model.people import Seat
from bot.errors import Refused
from bot.features.orders.armies import mustering
from bot.features.orders.debrief import debrief_page
from bot.features.orders.desk import desk_page
from bot.features.orders.names import ARM_WORDS, LEVEL_WORDS
from bot.features.orders.open_army import KIND, Papers, editing
from bot.features.orders.units import roll_page, unit_page, why_page, within_reach
from bot.gateway.call import Call, Interaction
from bot.gateway.files import read_upload
from bot.gateway.options import choices, pick
from bot.i18n import N_, _
from bot.message import plain
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant, suggesting
from bot.screens.idle_hint import idle_hint
from bot.screens.prompts import next_step
from bot.sheets import MAX_BYTES
from rules.orders import muster
from rules.orders.roster import ARMY, MAX_NAME, Arm, Level, Member

SIDE = N_("Whose army, if you are the umpire")
UNIT = N_("A unit, or a brigade or other group")


def _papers(game: Game, user_id: int, side: str | None) -> Papers:
    return Papers.of(
        game,
        user_id,
        pick(side, {name: n for n, name in enumerate(game.sides, 1)}) if side else None,
    )


async def _own(call: Call, number: int | None, side: str) -> Papers:
    return _papers(await meant(call, number, KIND), call.caller.user_id, side)


def _named(papers: Papers, places: Iterable[int]) -> dict[str, int]:
    return {papers.labels[place]: place for place in places}


def _bodies(papers: Papers) -> dict[str, int]:
    roster = papers.army.roster
    return _named(papers, (place for place in roster.under() if not roster[place].arm))


def _units(papers: Papers) -> dict[str, int]:
    return _named(papers, within_reach(papers))


def _seats(game: Game, user_id: int) -> list[Seat]:
    person = game.find(user_id)
    return game.seats_of(person) if person else []


def _asking(game: Game, interaction: Interaction) -> Papers:
    """A player who has been named says whose army is meant, as `side` does."""
    options, user_id = interaction.namespace, interaction.user.id
    seats = _seats(game, options.player.id) if options.player else []
    return (
        Papers.of(game, user_id, seats[0].side) if seats else _papers(game, user_id, options.side)
    )


_suggest_sides = suggesting(lambda game, _interaction: game.sides, KIND)
_suggest_units = suggesting(lambda *asked: _units(_asking(*asked)), KIND)
_suggest_bodies = suggesting(lambda *asked: _bodies(_asking(*asked)), KIND)


@game_command(
    "army", N_("See your order of battle, or upload one"), file=N_("CSV or xlsx"), side=SIDE
)
@app_commands.autocomplete(side=_suggest_sides)
async def army(
    interaction: Interaction,
    file: discord.Attachment | None = None,
    side: str = "",
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    papers = await _own(call, game, side)
    await call.reply(
        await mustering.preview(call, papers, await read_upload(file, MAX_BYTES))
        if file
        else mustering.army_page(papers)
    )


@game_command(
    "add",
    N_("Add a unit or a group to the army"),
    name=N_("What it is called"),
    kind=N_("Its arm, or the level of a group"),
    under=N_("The group that it belongs to"),
    rating=N_("A general's command rating"),
    side=SIDE,
)
@app_commands.choices(kind=[*choices(ARM_WORDS), *choices(LEVEL_WORDS)[1:]])
@app_commands.autocomplete(under=_suggest_bodies, side=_suggest_sides)
async def add(
    interaction: Interaction,
    name: app_commands.Range[str, 1, MAX_NAME],
    kind: str,
    under: str = "",
    rating: app_commands.Range[int, 0, 5] | None = None,
    side: str = "",
    game: GameNumber = None,
) -> None:
    call, name = Call(interaction), " ".join(name.split())
    async with editing(call, *(await _own(call, game, side)).address) as (_action, papers):
        parent = pick(under, _bodies(papers)) if under else ARMY
        is_unit = kind in set(Arm)
        mustering.enlist(
            papers,
            Member(name, parent, arm=Arm(kind))
            if is_unit
            else Member(name, parent, Level(kind), rating=rating),
        )
    await call.reply(mustering.army_page(papers, _("✅ {name} is added.", name=plain(name))))


@game_command(
    "command",
    N_("Give a player a general, and all under him that nobody else holds"),
    player=N_("Someone seated on that side"),
    general=N_("The army, a corps, a division or a brigade"),
    side=SIDE,
)
@app_commands.autocomplete(general=_suggest_bodies, side=_suggest_sides)
async def give_command(
    interaction: Interaction,
    player: discord.Member,
    general: str,
    side: str = "",
    game: GameNumber = None,
) -> None:
    call = Call(interaction)
    found = await meant(call, game, KIND)
    seats = _seats(found, player.id)
    if not seats or (side and _papers(found, call.caller.user_id, side).number != seats[0].side):
        raise Refused(_("That player has no seat on that side. `/game seat` gives one."))
    async with editing(call, found.id, seats[0].side) as (_action, papers):
        mustering.require_staff(papers)
        papers.save(
            muster.give_command(
                papers.battle, papers.army, pick(general, _bodies(papers)), seats[0].party
            )
        )
    done = _("✅ {who} has that command.", who=plain(player.display_name))
    await call.reply(mustering.army_page(papers, done))


@game_command("give", N_("Write an order, in private"), unit=UNIT, side=SIDE)
@app_commands.autocomplete(unit=_suggest_units, side=_suggest_sides)
async def give(
    interaction: Interaction, unit: str = "", side: str = "", game: GameNumber = None
) -> None:
    call = Call(interaction)
    papers = await _own(call, game, side)
    await call.reply(unit_page(papers, pick(unit, _units(papers))) if unit else roll_page(papers))


@game_command("why", N_("See a unit's order, and how it came by it"), unit=UNIT, side=SIDE)
@app_commands.autocomplete(unit=_suggest_units, side=_suggest_sides)
async def why(interaction: Interaction, unit: str, side: str = "", game: GameNumber = None) -> None:
    call = Call(interaction)
    papers = await _own(call, game, side)
    await call.reply(why_page(papers, pick(unit, _units(papers))))


@game_command("markers", N_("Place this turn's markers, in private"))
async def markers(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game, KIND)
    await call.reply(
        next_step(found, call.caller.user_id) if found.running else idle_hint(call, found)
    )


@game_command("desk", N_("For the umpire: begin, reveal, see the aides, end the turn"))
async def desk(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(desk_page(await meant(call, game, KIND), call.caller.user_id))


@game_command("debrief", N_("After the game, read every order and lost dispatch"))
async def debrief(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(debrief_page(await meant(call, game, KIND)))
