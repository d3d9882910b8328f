"""A side's standing instructions."""

from dataclasses import asdict, replace
from typing import Any

from bot.engine.model.game import Game
from bot.engine.play.procedures import require_unfinished
from bot.errors import Refused
from bot.features.ccn.tabletop.which_game import KIND, sides_played_by
from bot.gateway.call import Call
from bot.gateway.router import Link, chosen, route
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, Words, name, small
from bot.screens.scene import Scene
from bot.screens.wording import describes
from rules.ccn.questions import OnBattleBack, OnFlags, OnMelee, OnRetreat, StandingOrders
from rules.table import Party

HAND = Link("board-hand")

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


def _held(game: Game, user_id: int) -> list[Party]:
    held = sides_played_by(game, user_id)
    if not held:
        raise Refused(_("Only a player has standing instructions."))
    return held


def standing_panel(game: Game, user_id: int) -> Note:
    orders = game.standing.get(_held(game, user_id)[0], StandingOrders())
    menus = (
        Menu(instruct.id(game.id, field), tuple((e.value, name(e)) for e in type(now)), (now,))
        for field, now in asdict(orders).items()
        if field != "retreat" or game.kind != KIND  # On their own board, players move the blocks.
    )
    return Note(
        _("### Standing instructions"),
        small(Scene(game).title),
        _("These answer for you from the next question on. The other side is not shown them."),
        *menus,
        None if game.kind == KIND else Button(_("Back"), HAND.id(game.id)),
    )


@route("ccn-standing")
async def instruct(call: Call, game_id: str, field: str) -> Note:
    async with call.engine.act(int(game_id), call.caller) as action:
        game = action.game
        require_unfinished(game)
        for side in _held(game, call.caller.user_id):
            orders: Any = game.standing.get(side, StandingOrders())
            picked = type(getattr(orders, field))(chosen(call)[0])
            game.standing[side] = replace(orders, **{field: picked})
    return standing_panel(game, call.caller.user_id)
