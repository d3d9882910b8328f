"""A player's private question to the umpire, and his answer."""

from bot.engine import GameView
from bot.features.orders.letters import words
from bot.features.orders.letters.forms import sending, writing_fields
from bot.features.orders.letters.links import ANSWER, ENQUIRE
from bot.features.orders.letters.pages import paper_page
from bot.features.orders.open_army import battle_of, require_umpire
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Form, Note, unescaped
from bot.screens import refilled
from rules.orders.faults import OrdersFault
from rules.orders.letter_commands import AnswerEnquiry, Enquire
from rules.refusals import Illegal
from rules.table import Party


def _seat(game: GameView) -> Party:
    if not game.my_seats:
        raise Illegal(OrdersFault.NOT_YOUR_SIDE)
    return game.my_seats[0].party


@ENQUIRE.route
async def ask_question(call: Call, game_id: int, token: str = "") -> Form:
    _seat(await call.games.view(game_id))
    fields = writing_fields(_("Your question"), _("Only the umpire reads it, and at once."))
    return await refilled(call, Form(_("Ask the umpire"), fields, enquire.id(game_id)), token)


@route("enquiry-send")
async def enquire(call: Call, game_id: int) -> Note:
    async with sending(call, game_id, lambda t: ENQUIRE.id(game_id, t)) as (edit, writing):
        key = edit.new_key()
        await edit.run(Enquire(key, _seat(edit.view), writing))
    return Note(_("✅ Sent. The umpire's answer will come by DM."), paper_page(edit.view, key))


@ANSWER.route
async def ask_answer(call: Call, game_id: int, key: str, token: str = "") -> Form:
    game = await call.games.view(game_id)
    require_umpire(game)
    enquiry = battle_of(game).correspondence.enquiries.get(key)
    if enquiry is None or enquiry.answer:
        raise Illegal(OrdersFault.OVERTAKEN)
    fields = writing_fields(_("Your answer"), unescaped(words.gist(enquiry.writing)))
    return await refilled(call, Form(_("Answer him"), fields, answer.id(game_id, key)), token)


@route("enquiry-answer")
async def answer(call: Call, game_id: int, key: str) -> Note:
    async with sending(call, game_id, lambda t: ANSWER.id(game_id, key, t)) as (edit, writing):
        await edit.run(AnswerEnquiry(key, writing))
    return Note(_("✅ Sent."), paper_page(edit.view, key))
