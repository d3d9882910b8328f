"""One panel for a game's seats and its pace."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from bot.engine import AtDeadline, GameEdit, GameView, Ruling, side_party
from bot.engine.rulings.pacing import SetPace
from bot.engine.rulings.seating import GiveSeat
from bot.errors import Refused
from bot.features.manage.people.seating import warning_for_umpire
from bot.features.manage.status import yet_to_accept
from bot.gateway import Call, chosen, chosen_member, route
from bot.i18n import _
from bot.message import (
    MOST_OPTIONS,
    Button,
    Divider,
    MemberMenu,
    Menu,
    Note,
    Tone,
    name,
    shorten,
    small,
    span_text,
    unescaped,
)
from bot.screens import Scene, require_its_server, ruling_reply
from bot.screens.links import SEATS, STATUS

_MINUTE = timedelta(minutes=1)
_PACES = (timedelta(minutes=15), timedelta(hours=12), *(timedelta(days=n) for n in (1, 2, 3, 7)))


@SEATS.route
async def show(call: Call, game_id: int) -> Note:
    game = await call.games.view(game_id)
    require_its_server(call, game)
    game.require_say(call.caller)
    game.require_unfinished()
    return _panel(game)


def _panel(game: GameView) -> Note:
    return Note(
        f"### {Scene(game).title}",
        _("Pick a player for each side. I invite them in the channel."),
        *_side_menus(game),
        yet_to_accept(game),
        _withdrawal_menu(game),
        Divider(),
        *_pace_menus(game),
        Button(_("Done"), STATUS.id(game.id), Tone.MAIN),
    )


def _side_menus(game: GameView) -> Iterator[MemberMenu]:
    scene = Scene(game)
    for number in range(1, len(game.sides) + 1):
        party = side_party(number)
        who = shorten(unescaped(scene.who(party)), 100)
        is_played = game.addresses(party) or game.is_computers(party)
        hint = f"✓ {who}" if is_played else _("{side}: pick a player", side=who)
        yield MemberMenu(give_seat.id(game.id, number), hint)


def _withdrawal_menu(game: GameView) -> Menu | None:
    """Undoes a wrong pick. A seat that has been accepted holds secrets, and is handed over."""
    holders = ((seat, game.person(seat.holder)) for seat in game.seats if seat.holder)
    options = [(f"{s.number}-{p.number}", p.name) for s, p in holders if not p.accepted]
    hint = _("Withdraw an invitation")
    return Menu(withdraw.id(game.id), tuple(options[:MOST_OPTIONS]), hint=hint) if options else None


def _pace_menus(game: GameView) -> Iterator[Menu | str]:
    def minutes(pace: timedelta | None) -> str:
        return str((pace or timedelta()) // _MINUTE)

    spans = sorted({*_PACES, *filter(None, [game.pace])})
    paces = ((minutes(s), _("{span} for each question", span=span_text(s))) for s in spans)
    yield Menu(set_pace.id(game.id), (("0", _("No deadlines")), *paces), (minutes(game.pace),))
    if game.pace:
        yield small(_("When time is up:"))
        acts = tuple((each.value, name(each).capitalize()) for each in AtDeadline)
        yield Menu(set_at_deadline.id(game.id), acts, (game.at_deadline.value,))


@route("seats-give")
async def give_seat(call: Call, game_id: int, side: int) -> Note:
    game, member = await call.games.view(game_id), chosen_member(call)
    if warning := warning_for_umpire(game, member.user_id, side):
        return Note(warning, Button(_("Back"), SEATS.id(game_id)))
    return await _decided(call, game_id, lambda edit: GiveSeat(side, edit.enrol(member).number))


@route("seats-withdraw")
async def withdraw(call: Call, game_id: int) -> Note:
    seat, holder = map(int, chosen(call)[0].split("-"))

    def ruling(edit: GameEdit) -> Ruling:
        if edit.view.person(holder).accepted:
            raise Refused(_("They have accepted since. `/game replace` hands their seat over."))
        return GiveSeat(edit.view.seats[seat - 1].side, None, seat, holder)

    return await _decided(call, game_id, ruling)


@route("seats-pace")
async def set_pace(call: Call, game_id: int) -> Note:
    pace = int(chosen(call)[0]) * _MINUTE or None
    return await _decided(call, game_id, lambda edit: SetPace(pace, edit.view.at_deadline))


@route("seats-late")
async def set_at_deadline(call: Call, game_id: int) -> Note:
    act = AtDeadline(chosen(call)[0])
    return await _decided(call, game_id, lambda edit: SetPace(edit.view.pace, act))


async def _decided(call: Call, game_id: int, ruling: Callable[[GameEdit], Ruling]) -> Note:
    """Make a ruling or propose it, and show the panel as it then stands."""
    async with call.games.editing(game_id) as edit:
        made = await edit.decide(ruling(edit))
    return Note(None if made else ruling_reply(call, edit.view, made), _panel(edit.view))
