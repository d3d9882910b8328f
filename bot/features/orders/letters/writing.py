"""A player's letters: choosing the general, writing to him, and replying."""

from contextlib import suppress
from typing import Literal

from bot.engine import GameView
from bot.features.orders.letters import words
from bot.features.orders.letters.forms import distance_field, read_distance, sending, writing_fields
from bot.features.orders.letters.links import RECIPIENTS, REPLY, letters_button
from bot.features.orders.letters.pages import paper_page
from bot.features.orders.open_army import OpenArmy, battle_of
from bot.features.orders.picker import Picker
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import Button, Form, Note, Offer, Tone, small, unescaped
from bot.screens import Scene, refilled
from rules.names import fold
from rules.orders.faults import OrdersFault
from rules.orders.letter_commands import SendLetter
from rules.orders.letters.rides import generals_of
from rules.orders.model.correspondence import Letter
from rules.orders.model.roster import ARMY
from rules.orders.names import Doubt, Names
from rules.refusals import Illegal

Recipient = int | Literal["enemy"]
_MOST_OFFERS = 7


def _writer(game: GameView) -> OpenArmy:
    """Open the viewer's own army. Refuses anyone who plays none."""
    if not game.my_seats:
        raise Illegal(OrdersFault.NO_GENERAL)
    return OpenArmy.of(game)


def _sender(side: OpenArmy, recipient: int | None, preferred: int | None = None) -> int:
    """The general who signs the viewer's letter: the one preferred, or else his senior."""
    own = [each for each in generals_of(side.army, side.parties) if each != recipient]
    if not own:
        raise Illegal(OrdersFault.NO_GENERAL)
    return preferred if preferred is not None and preferred in own else own[0]


def _offer(side: OpenArmy, general: int) -> Offer:
    holder = side.army.holder(general)
    # The side's own name would only repeat the army's.
    player = _("the whole side") if holder == side.party else Scene(side.game).who(holder)
    return Offer(
        f"**{side.name(general)}**\n{small(player)}",
        Button(_("Write"), ask_letter.id(side.game.id, general), Tone.MAIN),
    )


@RECIPIENTS.route
async def recipients(call: Call, game_id: int, page: int) -> Note:
    side = _writer(await call.games.view(game_id))
    army, sender = side.army, _sender(side, None)
    generals = [p for p in army.roster.under() if army.roster[p].is_general and p != sender]
    comrades = [p for p in generals if p in army.players and army.holder(p) != army.holder(sender)]
    picker = Picker(side, generals, page)
    return Note(
        _("### A letter from {sender}", sender=side.name(sender)),
        *(_offer(side, general) for general in comrades[:_MOST_OFFERS]),
        Offer(
            _("**The enemy**\n-# Under a flag of truce, if the umpire lets it through"),
            Button(_("Flag of truce"), ask_letter.id(game_id, "enemy")),
        ),
        *picker.menus(lambda index: picked.id(game_id, index), hint=_("Any general of yours")),
        picker.more(lambda page: RECIPIENTS.id(game_id, page)),
        letters_button(game_id),
    )


@route("letter-general")
async def picked(call: Call, game_id: int, _menu: int) -> Note:
    """A page with a button, since a menu whose pick has opened a form cannot be picked again."""
    side = _writer(await call.games.view(game_id))
    general = side.army.present(int(chosen(call)[0]))
    return Note(_offer(side, general), Button(_("Back"), RECIPIENTS.id(game_id, 0)))


def in_place_of_an_order(side: OpenArmy, typed: str) -> Note | None:
    """Offer a letter, if this names someone of the viewer's side whom he cannot order."""
    roster, place = side.army.roster, None
    if fold(typed) == fold(side.game.sides[side.number - 1]):
        place = ARMY
    with suppress(Doubt):
        place = Names(roster, roster.under()).find(typed)
    if place is None or place in side.view.within_reach():
        return None
    general = place if roster[place].is_general else roster.generals_above(place)[0]
    return Note(
        _("{name} takes no orders from you, but you can send a letter.", name=side.name(place)),
        _offer(side, general),
    )


def _form(side: OpenArmy, title: str, about: str, form_id: str, *, truce: bool) -> Form:
    knows_distance = side.battle.turn and not (truce or side.battle.house.blind)
    distance = [distance_field(side.game)] if knows_distance else []
    return Form(title, (*writing_fields(_("Your letter"), about), *distance), form_id)


@route("letter-form")
async def ask_letter(call: Call, game_id: int, to: Recipient, token: str = "") -> Form:
    side = _writer(await call.games.view(game_id))
    recipient = None if to == "enemy" else side.army.present(to)
    title = _(
        "{sender} to {recipient}",
        sender=side.labels[_sender(side, recipient)],
        recipient=_("the enemy") if recipient is None else side.labels[recipient],
    )
    form = _form(side, title, "", send.id(game_id, to), truce=recipient is None)
    return await refilled(call, form, token)


@route("letter-send")
async def send(call: Call, game_id: int, to: Recipient) -> Note:
    recipient = None if to == "enemy" else to
    async with sending(call, game_id, lambda t: ask_letter.id(game_id, to, t)) as (edit, writing):
        side, key = _writer(edit.view), edit.new_key()
        sender, paces = _sender(side, recipient), read_distance(call)
        await edit.run(SendLetter(key, side.party, sender, recipient, writing, paces))
    return Note(_("✅ Sent."), paper_page(edit.view, key))


async def _received(call: Call, game_id: int, key: str) -> tuple[OpenArmy, Letter]:
    """A letter that was delivered to the viewer, however long ago."""
    game = await call.games.whole_view(game_id)
    letter = battle_of(game).correspondence.letters.get(key)
    if letter is None or letter.reader not in game.parties or letter.recipient is None:
        raise Illegal(OrdersFault.OVERTAKEN)
    return _writer(game), letter


@REPLY.route
async def ask_reply(call: Call, game_id: int, key: str, token: str = "") -> Form:
    side, letter = await _received(call, game_id, key)
    title, about = _("Reply to {name}", name=letter.sender_name), words.gist(letter.writing)
    form = _form(side, title, unescaped(about), reply.id(game_id, key), truce=letter.truce)
    return await refilled(call, form, token)


@route("letter-reply", in_place=False)  # The letter that he answers stays on his screen.
async def reply(call: Call, game_id: int, answers: str) -> Note:
    side, theirs = await _received(call, game_id, answers)
    async with sending(call, game_id, lambda t: REPLY.id(game_id, answers, t)) as (edit, writing):
        key, paces = edit.new_key(), read_distance(call)
        sender = _sender(side, theirs.sender, preferred=theirs.recipient)
        await edit.run(SendLetter(key, side.party, sender, theirs.sender, writing, paces, answers))
    return Note(_("✅ Sent."), paper_page(edit.view, key))
