"""The panel on which a player sets his standing instructions."""

from dataclasses import asdict, replace
from typing import Any

from bot.engine import GameView, Instruct
from bot.errors import Refused
from bot.features.ccn.kinds import TABLETOP, sides_played
from bot.gateway import Address, Call, chosen, route
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, Words, name, small
from bot.screens import Scene, describes
from rules.ccn.combat.questions import OnBattleBack, OnFlags, OnMelee, OnRetreat, StandingOrders
from rules.table import Party

HAND = Address[int]("board-hand")

ON_MELEE_WORDS = Words(
    {
        OnMelee.ASK: N_("In melee: always ask me"),
        OnMelee.NO_FIRST_STRIKE: N_("In melee: ask only if I can square or retire"),
        OnMelee.TAKE_COVER: N_("In melee: square or retire if I can"),
        OnMelee.STAND: N_("In melee: always stand"),
    }
)
ON_FLAGS_WORDS = Words(
    {
        OnFlags.ASK: N_("Flags: ask me"),
        OnFlags.IGNORE: N_("Flags: ignore all I can"),
        OnFlags.RETREAT: N_("Flags: retreat if I can"),
    }
)
ON_BATTLE_BACK_WORDS = Words(
    {
        OnBattleBack.ASK: N_("Battle back: ask me"),
        OnBattleBack.ALWAYS: N_("Battle back: always"),
        OnBattleBack.NEVER: N_("Battle back: never"),
    }
)


ON_RETREAT_WORDS = Words(
    {
        OnRetreat.ASK: N_("Retreats: ask me where to"),
        OnRetreat.SAFEST: N_("Retreats: take the safest hex"),
    }
)


@describes
def _orders(orders: StandingOrders, scene: Scene) -> str:
    return "; ".join(map(name, asdict(orders).values()))


def _held(game: GameView) -> list[Party]:
    held = sides_played(game)
    if not held:
        raise Refused(_("Only a player has standing instructions."))
    return held


def standing_panel(game: GameView) -> Note:
    orders = game.standing.get(_held(game)[0], StandingOrders())
    menus = (
        Menu(instruct.id(game.id, field), tuple((e.value, name(e)) for e in type(now)), (now,))
        for field, now in asdict(orders).items()
        if field != "retreat"
        or game.kind != TABLETOP  # On their own board, players move the blocks.
    )
    return Note(
        _("### Standing instructions"),
        small(Scene(game).title),
        _("These answer for you from the next question on. The other side is not shown them."),
        *menus,
        None if game.kind == TABLETOP else Button(_("Back"), HAND.id(game.id)),
    )


@route("ccn-standing")
async def instruct(call: Call, game_id: int, field: str) -> Note:
    async with call.games.editing(game_id) as edit:
        edit.join_in()
        for side in _held(edit.view):
            orders: Any = edit.view.standing.get(side, StandingOrders())
            picked = type(getattr(orders, field))(chosen(call)[0])
            await edit.run(Instruct(side, replace(orders, **{field: picked})))
    return standing_panel(edit.view)
