"""Beginning a battle of orders by buttons, and the buttons of its status."""

from bot.engine import GameView, side_party
from bot.features.orders.armies import mustering
from bot.features.orders.debrief.page import debrief_page
from bot.features.orders.letters.links import LETTERS
from bot.features.orders.links import DESK, UNITS
from bot.features.orders.open_army import KIND, SIDES, battle_of
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, Tone, labelled
from bot.screens import umpire_button
from rules.orders.view import Phase
from rules.table import UMPIRES


async def ways(_call: Call) -> Note:
    return Note(
        _("### Orders and markers"),
        _(
            "For Les Aigles on your own table. The players write orders and place markers in "
            "secret, and I reveal them together. It needs an umpire who takes no side, and who "
            "invites the players."
        ),
        umpire_button(KIND, Tone.MAIN),
    )


def status_buttons(game: GameView) -> Note:
    if game.is_over:
        return Note(Button(_("Debrief"), debrief.id(game.id)) if game.secrets_are_open else None)
    battle, is_umpire = battle_of(game), UMPIRES in game.parties
    sides = [number for number in SIDES if side_party(number) in battle.armies]
    has_begun = battle.phase is not Phase.MUSTER

    def label(page: str, side: int) -> str:
        return labelled(page, game.sides[side - 1]) if is_umpire else page

    return Note(
        Button(_("Desk"), DESK.id(game.id), Tone.MAIN) if is_umpire else None,
        *(Button(label(_("Army"), n), mustering.show.id(game.id, n)) for n in sides),
        *(
            Button(_("Orders"), UNITS.id(game.id, n, 0))
            for n in sides
            if has_begun and not is_umpire
        ),
        Button(_("Letters"), LETTERS.id(game.id, 0)) if has_begun and sides else None,
    )


@route("orders-debrief")
async def debrief(call: Call, game_id: int) -> Note:
    return await debrief_page(call, await call.games.view(game_id))
