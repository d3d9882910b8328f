"""/game create and /game list."""

import re
from collections.abc import Mapping
from typing import Literal

from discord import app_commands

from bot.engine import CHANNEL_DICE, NewGame, NewSide, Status
from bot.errors import Refused
from bot.feature import Feature
from bot.gateway import Call, Interaction, route, slash
from bot.i18n import N_, NC_, _, synonyms
from bot.message import Button, Note, Paging, plain, small, understand
from bot.message import name as name_of
from bot.screens import idle_hint
from rules.names import NameFault, fold, holding
from rules.refusals import Malformed

MAX_SIDES = 12
MAX_SIDE_NAME = 40
PAGE = 12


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
    call: Call, kind: str, name: app_commands.Range[str, 1, 60], sides: str, umpire: bool = True
) -> Note:
    kinds = _kinds(call.interaction)
    call.require_postable()
    kind = _read_kind(kind, kinds)
    founding = kinds[kind].founding
    if founding is None:
        raise Refused(_("That game begins with {command}.", command=_(kinds[kind].begun_by)))
    names = _read_sides(sides, founding.most_sides or MAX_SIDES)
    if not umpire and founding.state and founding.state.needs_umpire:
        raise Refused(_("That game cannot be played without an umpire who has no seat."))
    if umpire:
        await call.games.require_umpire_role()
    first = NewSide(names[0], None if umpire else call.caller)
    new = NewGame(
        kind,
        [first, *map(NewSide, names[1:])],
        founding.state,
        founding.house,
        name,
        umpired=umpire,
    )
    async with call.games.founding(new) as edit:
        game = edit.view
    return Note(
        _("✅ Game {number} has begun.", number=game.number),
        idle_hint(call, game),
        small(_("`/game pace` sets deadlines, if you want them.")),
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
        found = holding(typed, spelt)
        if len(found) == 1:
            return found[0]
        near = str(refusal.facts.get("suggestion", ""))
        if near and not found:
            # A key is suggested only to someone who was typing one.
            word = near if len(typed.split()) == 1 else titles[near]
            raise Malformed(NameFault.MISSPELT, typed=typed, suggestion=word) from None
        fault = NameFault.AMBIGUOUS if found else NameFault.UNKNOWN
        known = tuple(_("“{text}”", text=titles[kind]) for kind in found or kinds)
        raise Malformed(fault, typed=typed, known=known) from None


def _read_sides(typed: str, most: int) -> list[str]:
    names = [name for part in re.split("[,;]", typed) if (name := " ".join(part.split()))]
    distinct = {fold(name) for name in names} - {""}
    if (
        not 2 <= len(names) <= most
        or len(distinct) < len(names)
        or max(map(len, names)) > MAX_SIDE_NAME
    ):
        raise Refused(
            _(
                "Name different sides, at least 2 and at most {most}, parted by commas, each in "
                "at most "
                "{length} characters.",
                most=most,
                length=MAX_SIDE_NAME,
            )
        )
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
        f"**{game.number}** · {plain(game.name) or titles.get(game.kind, game.kind)}\n"
        + small(f"{name_of(Status(game.status))} · <#{game.channel_id}>")
        for game in shown[paging.skip : paging.skip + PAGE]
    )
    other = (
        Button(_("Current"), turn_page.id("current", 0))
        if archived
        else Button(_(NC_("games", "Archived")), turn_page.id("archived", 0))
    )
    return Note(
        Note(*lines) or _("There are none. `/game create` begins one."),
        paging.footer(lambda page: turn_page.id(shelf, page)),
        other if len(shown) < len(games) else None,
    )
