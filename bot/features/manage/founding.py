"""/game create and /game list."""

import re
from collections.abc import Mapping
from typing import Literal

from discord import app_commands

from bot.engine import CHANNEL_DICE, GameView, NewGame, NewSide, Status
from bot.errors import Refused
from bot.feature import Feature, Founding
from bot.gateway import Call, Interaction, route, slash
from bot.i18n import N_, NC_, _, synonyms
from bot.message import Button, Note, Offer, Paging, Tone, plain, small, understand
from bot.message import name as name_of
from bot.screens import idle_hint, umpire_button
from bot.screens.beginning import MAX_GAME_NAME
from bot.screens.links import STATUS, WAYS, play_button
from rules.names import NameFault, fold, holding
from rules.refusals import Malformed

ANY_GAME = "other"
MAX_SIDES = 12
MAX_SIDE_NAME = 40
PAGE = 10


def _kinds(interaction: Interaction) -> dict[str, Feature]:
    features = interaction.client.features
    return {each.kind: each for each in features if each.founding or each.begun_by}


def _offer(feature: Feature) -> str:
    """A game's line in the autocomplete. It names the command, if another one begins it."""
    if feature.founding:
        return _(feature.title)
    return _("{game}: use {command}", game=_(feature.title), command=_(feature.begun_by).strip("`"))


async def _suggest_kinds(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=_offer(feature), value=kind)
        for kind, feature in _kinds(interaction).items()
        if fold(typed) in fold(" ".join([kind, _offer(feature), *synonyms(_(feature.title))]))
    ]


@slash(
    "create",
    N_("Begin a game in this channel"),
    kind=N_("Which rules"),
    name=N_("What to call it"),
    sides=N_("Their names, parted by commas: Britain, France"),
    umpire=N_("False for a game with no umpire, in which you play the first side"),
)
@app_commands.autocomplete(kind=_suggest_kinds)
async def create(
    call: Call,
    kind: str,
    name: app_commands.Range[str, 1, MAX_GAME_NAME],
    sides: str,
    umpire: bool = True,
) -> Note:
    kind = _read_kind(kind, _kinds(call.interaction))
    game = await found(call, kind, name, sides, umpired=umpire)
    return Note(
        _("✅ Game {number} has begun.", number=game.number),
        idle_hint(call, game),
        small(_("**Seats and pace** also sets deadlines, if you want them.")),
    )


def founding_of(call: Call, kind: str) -> Founding:
    feature = _kinds(call.interaction)[kind]
    if feature.founding is None:
        text = _("That game begins with {command}.", command=_(feature.begun_by))
        raise Refused(text, Note(Button(_("Begin a game"), WAYS.id(kind), Tone.MAIN)))
    return feature.founding


async def found(call: Call, kind: str, name: str, sides: str, *, umpired: bool) -> GameView:
    """Begin a game with the sides typed. The caller umpires it, or else plays the first side."""
    call.require_postable()
    founding = founding_of(call, kind)
    names = _read_sides(sides, founding.most_sides or MAX_SIDES)
    if not umpired and founding.state and founding.state.needs_umpire:
        raise Refused(_("That game cannot be played without an umpire who has no seat."))
    if umpired:
        await call.games.require_umpire_role()
    all_sides = [NewSide(names[0], None if umpired else call.caller), *map(NewSide, names[1:])]
    new = NewGame(kind, all_sides, founding.state, founding.house, name, umpired=umpired)
    async with call.games.founding(new) as edit:
        return edit.view


async def ways(_call: Call) -> Note:
    """How `/play` begins a game that has no rules here."""
    return Note(
        _("### Any other game"),
        _("You bring the rules. I give it seats, deadlines, dice and secret choices."),
        umpire_button(ANY_GAME, Tone.MAIN),
    )


def _read_kind(typed: str, kinds: Mapping[str, Feature]) -> str:
    """The game with this key, or with these words of its title in any language."""
    titles = {kind: _(feature.title) for kind, feature in kinds.items()}
    spelt = {text: kind for kind, title in titles.items() for text in (title, *synonyms(title))}
    # Autocomplete may send a choice's name in place of its value.
    offered = {_offer(feature): kind for kind, feature in kinds.items()}
    try:
        return understand(typed, {kind: kind for kind in kinds} | spelt | offered)
    except Malformed as refusal:
        held = holding(typed, spelt)
        if len(held) == 1:
            return held[0]
        near = str(refusal.facts.get("suggestion", ""))
        if near and not held:
            # A key is suggested only to someone who was typing one.
            word = near if len(typed.split()) == 1 else titles[near]
            raise Malformed(NameFault.MISSPELT, typed=typed, suggestion=word) from None
        fault = NameFault.AMBIGUOUS if held else NameFault.UNKNOWN
        known = tuple(_("“{text}”", text=titles[kind]) for kind in held or kinds)
        raise Malformed(fault, typed=typed, known=known) from None


def _read_sides(typed: str, most: int) -> list[str]:
    names = [name for part in re.split("[,;]", typed) if (name := " ".join(part.split()))]
    distinct = {fold(name) for name in names} - {""}
    if most == 2 and len(names) != most:
        raise Refused(_("Name two sides, with a comma between them: France, Allies."))
    if not 2 <= len(names) <= most:
        raise Refused(_("Name from 2 to {most} sides, with commas between them.", most=most))
    if len(distinct) < len(names):
        raise Refused(_("Give each side a name of its own, with letters or figures in it."))
    if max(map(len, names)) > MAX_SIDE_NAME:
        raise Refused(_("Shorten each side's name to {length} characters.", length=MAX_SIDE_NAME))
    return names


@slash("list", N_("List your games, and those in this channel"))
async def list_games(call: Call) -> Note:
    return await turn_page.show(call, "current", 0)


@route("games")
async def turn_page(call: Call, shelf: Literal["current", "archived"], page: int) -> Note:
    archived = shelf == "archived"
    titles = {feature.kind: _(feature.title) for feature in call.interaction.client.features}
    games = [game for game in await call.games.listed() if game.kind != CHANNEL_DICE]
    shown = [game for game in games if (game.status == Status.ARCHIVED) == archived]
    shown.sort(key=lambda game: game.status not in Status.unfinished())
    paging = Paging(len(shown), PAGE, page)
    lines = (
        Offer(
            f"**{game.number}** · {plain(game.name) or titles.get(game.kind, game.kind)}\n"
            + small(f"{name_of(Status(game.status))} · <#{game.channel_id}>"),
            Button(_("Show"), STATUS.id(game.id)),
        )
        for game in shown[paging.skip : paging.skip + PAGE]
    )
    other = (
        Button(_("Current"), turn_page.id("current", 0))
        if archived
        else Button(_(NC_("games", "Archived")), turn_page.id("archived", 0))
    )
    return Note(
        Note(*lines) or Note(_("There are none. Press **Play** to begin one."), play_button()),
        paging.footer(lambda page: turn_page.id(shelf, page)),
        other if len(shown) < len(games) else None,
    )
