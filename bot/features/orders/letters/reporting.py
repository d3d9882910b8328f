"""The umpire's reports: who has had none, and writing one to a player, a side or everyone."""

from typing import Literal, NamedTuple

from bot.engine import GameView, Seat, side_party
from bot.features.orders.letters import words
from bot.features.orders.letters.forms import sending, writing_fields
from bot.features.orders.letters.links import READERS, letters_button
from bot.features.orders.links import DESK
from bot.features.orders.open_army import SIDES, battle_of, require_umpire
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Divider, Form, Note, Tone, unescaped, within
from bot.screens import Scene, refilled
from rules.orders.faults import OrdersFault
from rules.orders.letter_commands import SendReport
from rules.refusals import Illegal
from rules.table import EVERYONE, Party


class Readers(NamedTuple):
    """To whom a report goes, as a button names them."""

    kind: Literal["seat", "side", "everyone"]
    number: int = 0


def _parties(game: GameView) -> dict[Readers, Party]:
    return {
        **{Readers("seat", seat.number): seat.party for seat in _players(game)},
        **{Readers("side", number): side_party(number) for number in SIDES},
        Readers("everyone"): EVERYONE,
    }


def _players(game: GameView) -> list[Seat]:
    return sorted((seat for seat in game.seats if seat.holder), key=lambda seat: seat.side)


def _untold(game: GameView) -> list[Party]:
    """The seats that have had no report since the last reveal."""
    told = {each.to for each in battle_of(game).latest_reports()}
    return [
        seat.party
        for seat in _players(game)
        if told.isdisjoint((seat.party, side_party(seat.side), EVERYONE))
    ]


def who_has_not_heard(game: GameView) -> str:
    names = within(list(map(Scene(game).who, _untold(game))), 200, ", ")
    if not names:
        return _("**Reports**: everyone has heard from you.")
    if turn := battle_of(game).last_revealed:
        return _("**Reports**: none on turn {turn} yet for {who}.", turn=turn, who=names)
    return _("**Reports**: none yet for {who}.", who=names)


@READERS.route
async def choose_readers(call: Call, game_id: int) -> Note:
    return _readers_page(await call.games.view(game_id))


def _readers_page(game: GameView) -> Note:
    require_umpire(game)
    scene, untold = Scene(game), _untold(game)
    named = {party: readers for readers, party in _parties(game).items()}

    def button(label: str, to: Party) -> Button:
        tone = Tone.MAIN if to in untold else Tone.PLAIN
        return Button(unescaped(label), ask_report.id(game.id, named[to]), tone)

    return Note(
        _("### To whom will you report?"),
        who_has_not_heard(game),
        *(button(scene.who(seat.party), seat.party) for seat in _players(game)),
        Divider(),
        *(button(_("All of {side}", side=scene.side(side)), side) for side in scene.sides),
        button(_("Everyone, in the channel"), EVERYONE),
        Divider(),
        Button(_("Desk"), DESK.id(game.id)),
        letters_button(game.id),
    )


def _party(game: GameView, readers: Readers) -> Party:
    require_umpire(game)
    if readers not in _parties(game):
        raise Illegal(OrdersFault.OVERTAKEN)
    return _parties(game)[readers]


@route("report-form")
async def ask_report(call: Call, game_id: int, to: Readers, token: str = "") -> Form:
    game = await call.games.view(game_id)
    title = unescaped(_("A report to {who}", who=words.readers(_party(game, to), Scene(game))))
    form = Form(title, writing_fields(_("What can be seen")), send.id(game_id, to))
    return await refilled(call, form, token)


@route("report-send")
async def send(call: Call, game_id: int, to: Readers) -> Note:
    async with sending(call, game_id, lambda t: ask_report.id(game_id, to, t)) as (edit, writing):
        key = edit.new_key()
        await edit.run(SendReport(key, _party(edit.view, to), writing))
    sent = words.in_full(battle_of(edit.view).correspondence.paper(key), Scene(edit.view))
    return Note(_("✅ Sent."), sent, Divider(), _readers_page(edit.view))
