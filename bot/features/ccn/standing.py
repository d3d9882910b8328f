"""Setting standing instructions: on their panel, or as a preset from a prompt."""

from dataclasses import asdict, replace
from typing import Any

from bot.engine import GameEdit, GameView, Instruct, PromptView
from bot.errors import Refused
from bot.features.ccn.kinds import TABLETOP, sides_played
from bot.gateway import Address, Call, chosen, route
from bot.i18n import N_, _
from bot.message import Button, Menu, Note, Words, name, small
from bot.screens import Mode, Scene, answerable, describes, prompt_note, take_answer
from rules.ccn.board.play.contest import BoardView
from rules.ccn.combat.presets import Preset
from rules.ccn.combat.questions import (
    OnBattleBack,
    OnFirstStrike,
    OnFlags,
    OnGuerrillas,
    OnMelee,
    OnRetreat,
    StandingOrders,
)
from rules.table import Party

HAND = Address[int]("board-hand")

ON_MELEE_WORDS = Words(
    {
        OnMelee.ASK: N_("In melee: always ask me"),
        OnMelee.NO_FIRST_STRIKE: N_("In melee: ask only if I can square or retire"),
        OnMelee.TAKE_COVER: N_("In melee: square or retire if I can"),
        OnMelee.STAND: N_("In melee: always stand"),
        OnMelee.SQUARE: N_("In melee: square if I can, never retire"),
    }
)
ON_FIRST_STRIKE_WORDS = Words(
    {
        OnFirstStrike.NEVER: N_("First Strike: never, unless I am asked"),
        OnFirstStrike.IN_DANGER: N_("First Strike: if the unit could be destroyed"),
        OnFirstStrike.ALWAYS: N_("First Strike: always"),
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
ON_GUERRILLAS_WORDS = Words(
    {
        OnGuerrillas.ASK: N_("Guerrillas: ask me"),
        OnGuerrillas.STRONG: N_("Guerrillas: against 3 orders or more"),
        OnGuerrillas.NEVER: N_("Guerrillas: save the counters"),
    }
)
PRESET_WORDS = Words(
    {
        Preset.HOLD: N_("Hold: square, always play First Strike"),
        Preset.CAREFUL: N_("Careful: square or retire, First Strike in danger"),
        Preset.WATCHFUL: N_("Watchful: ask only to square or retire"),
        Preset.NONE: N_("Ask me everything"),
    }
)

_ON_OWN_BOARD = ("melee", "flags", "battle_back")
"""There the players hold the cards and move the blocks."""
_ON_OUR_BOARD = ("melee", "first_strike", "flags", "battle_back", "retreat")


@describes
def _orders(orders: StandingOrders, scene: Scene) -> str:
    said = asdict(orders)
    if orders.first_strike is OnFirstStrike.NEVER:  # As on a board of one's own, which has no menu.
        del said["first_strike"]
    if orders.guerrillas is OnGuerrillas.ASK:  # As for a side that has none.
        del said["guerrillas"]
    return "; ".join(map(name, said.values()))


def _held(game: GameView) -> list[Party]:
    held = sides_played(game)
    if not held:
        raise Refused(_("Only a player has standing instructions."))
    return held


def _orders_of(game: GameView, side: Party) -> StandingOrders:
    orders = game.standing.get(side)
    return orders if isinstance(orders, StandingOrders) else StandingOrders()


def _has_guerrillas(game: GameView) -> bool:
    """Whether a side that the viewer plays has them."""
    board = game.own
    if not (isinstance(board, BoardView) and (band := board.progress.field.guerrillas)):
        return False
    return board.parties[band.side] in sides_played(game)


def _preset_orders(game: GameView, preset: Preset) -> StandingOrders:
    """A preset says nothing of guerrillas to a player who has none."""
    orders = preset.orders
    return orders if _has_guerrillas(game) else replace(orders, guerrillas=OnGuerrillas.ASK)


def standing_panel(game: GameView) -> Note:
    orders, is_ours = _orders_of(game, _held(game)[0]), game.kind != TABLETOP
    fields = _ON_OUR_BOARD if is_ours else _ON_OWN_BOARD
    return Note(
        _("### Standing instructions"),
        small(Scene(game).title),
        _("These answer for you from the next question on. The other side is not shown them."),
        _presets(game, adopt.id(game.id), orders) if is_ours else None,
        *(_menu(game, orders, field) for field in fields),
        _menu(game, orders, "guerrillas") if _has_guerrillas(game) else None,
        Button(_("Back"), HAND.id(game.id)) if is_ours else None,
    )


def _menu(game: GameView, orders: StandingOrders, field: str) -> Menu:
    now = getattr(orders, field)
    menu = Menu(instruct.id(game.id, field), tuple((e.value, name(e)) for e in type(now)), (now,))
    if field == "first_strike" and orders.melee is OnMelee.ASK:
        return replace(menu, chosen=(), hint=_("First Strike: ask me"))
    return menu


def preset_offer(game: GameView, prompt: PromptView, mode: Mode) -> Note:
    """The presets, for a player's own prompt in a game on our board."""
    if game.kind == TABLETOP or mode is not Mode.OWN or not prompt.is_mine:
        return Note()
    return _presets(game, adopt_at_prompt.id(game.id, prompt.token), _orders_of(game, prompt.to))


def _presets(game: GameView, menu_id: str, orders: StandingOrders) -> Note:
    options = tuple((preset.value, name(preset)) for preset in Preset)
    names = {_preset_orders(game, preset): name(preset) for preset in Preset}
    if orders == StandingOrders():
        about = _(
            "Optional: to be asked less when you are attacked, pick how to meet a melee. I will "
            "then also ignore flags, battle back and retreat for you."
        )
        if _has_guerrillas(game):
            about += " " + _("Your guerrillas will strike at any card of 3 orders or more.")
    else:
        about = _("Your instructions · {preset}", preset=names.get(orders, _("your own mix")))
    # Nothing is shown as chosen, or the preset in force could not be picked to answer a prompt.
    return Note(small(about), Menu(menu_id, options, hint=_("Answer for me from now on")))


@route("ccn-standing")
async def instruct(call: Call, game_id: int, field: str) -> Note:
    async with call.games.editing(game_id) as edit:
        edit.join_in()
        for side in _held(edit.view):
            orders = _orders_of(edit.view, side)
            picked: Any = type(getattr(orders, field))(chosen(call)[0])
            if field == "first_strike" and orders.melee is OnMelee.ASK:  # Or it would never apply.
                orders = replace(orders, melee=OnMelee.NO_FIRST_STRIKE)
            await edit.run(Instruct(side, replace(orders, **{field: picked})))
    return standing_panel(edit.view)


@route("ccn-preset")
async def adopt(call: Call, game_id: int) -> Note:
    async with call.games.editing(game_id) as edit:
        await _adopt(edit, Preset(chosen(call)[0]))
    return standing_panel(edit.view)


@route("ccn-preset-now")
async def adopt_at_prompt(call: Call, game_id: int, token: str) -> Note:
    """Take a preset, and let it answer this prompt if it can."""
    preset = Preset(chosen(call)[0])
    async with call.games.editing(game_id) as edit:
        wait, prompt = answerable(edit.view, token, Mode.OWN)
        await _adopt(edit, preset)
    answer = preset.orders.answer(prompt.question)
    if answer is None:
        return prompt_note(edit.view, wait, prompt)
    outcome = await take_answer(call, game_id, token, Mode.OWN, lambda _words, _game: answer)
    return Note(outcome, small(_("Instructions saved. `/ccn standing` changes them.")))


async def _adopt(edit: GameEdit, preset: Preset) -> None:
    edit.join_in()
    for side in _held(edit.view):
        await edit.run(Instruct(side, _preset_orders(edit.view, preset)))
