"""Handing a seat to a substitute, by menus."""

from bot.engine import GameEdit, GameView, Ruling, side_party
from bot.engine.rulings.seating import GiveSeat
from bot.features.manage.people.seating import warning_for_umpire
from bot.gateway import Call, chosen, chosen_member, route
from bot.i18n import _
from bot.message import Button, MemberMenu, Note, labelled, menus, unescaped
from bot.screens import Scene, require_its_server, rule
from bot.screens.links import STATUS


def menu(game: GameView) -> Note:
    """Picks who leaves. Each option names the holder too, in case the seat changes hands."""
    scene = Scene(game)
    seats = [
        (
            f"{seat.number}-{seat.holder}",
            unescaped(labelled(scene.side(side_party(seat.side)), scene.person(seat.holder))),
        )
        for seat in game.seats
        if seat.holder
    ]
    return Note(*menus(lambda n: ask_who.id(game.id, n), seats, _("Hand a seat to a substitute")))


@route("substitute-for")
async def ask_who(call: Call, game_id: int, _menu: int) -> Note:
    game = await call.games.view(game_id)
    require_its_server(call, game)
    seat, holder = map(int, chosen(call)[0].split("-"))
    return Note(
        _(
            "Who takes over from **{who}**? The substitute is handed that seat's secrets.",
            who=Scene(game).person(holder),
        ),
        MemberMenu(hand_over.id(game_id, seat, holder), _("Choose the substitute")),
        Button(_("Back"), STATUS.id(game_id)),
    )


@route("substitute")
async def hand_over(call: Call, game_id: int, seat: int, holder: int) -> Note:
    game, member = await call.games.view(game_id), chosen_member(call)
    old = game.seats[seat - 1]

    def ruling(edit: GameEdit) -> Ruling:
        return GiveSeat(old.side, edit.enrol(member).number, seat, holder)

    warning = warning_for_umpire(game, member.user_id, old.side, old)
    return Note(warning or await rule(call, game_id, ruling), Button(_("Back"), STATUS.id(game_id)))
