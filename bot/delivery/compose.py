"""Putting a letter into words, as things stand when it is sent."""

from bot.engine.model.entry import Entry
from bot.engine.model.game import Game
from bot.engine.model.letters import (
    Ask,
    ClosedPost,
    Envelope,
    Nudge,
    Report,
    StatusPost,
    Undelivered,
)
from bot.engine.model.people import Person
from bot.i18n import _
from bot.message import Note
from bot.screens import status_post
from bot.screens.notices import undelivered
from bot.screens.prompts import prompt_note
from bot.screens.scene import Scene
from bot.screens.wording import asking, entry_note
from bot.store import entries
from bot.store.database import Database


async def compose(
    database: Database, game: Game, envelope: Envelope, reader: Person | None
) -> Note | None:
    """None if the letter has been overtaken, or its reader may no longer see it."""
    letter = envelope.letter
    may_see = game.parties_of(reader.user_id) if reader and reader.user_id else {envelope.to}
    match letter:
        case Report():
            async with database.read() as db:
                entry = Entry.load(await entries.read(db, game.id, letter.entry))
            return (
                entry_note(entry, game)
                if may_see & set(entry.audience) and entry.step not in game.undone
                else None
            )
        case StatusPost() if running := game.procedure(letter.procedure_id):
            return status_post.card(game, running, letter.pings)
        case ClosedPost():
            return status_post.closed_card(game, letter)
        case Ask() if (found := game.prompt(letter.token)) and found[1].question.to in may_see:
            if letter.reminder and found[1].answered:
                return None
            return Note(
                _("⏰ **A reminder**") if letter.reminder else None, prompt_note(game, *found)
            )
        case Nudge():
            return _nudge(game, letter)
        case Undelivered():
            return Note(
                _("⚠️ {game}: `/game check` can try again.", game=Scene(game).title),
                undelivered(Scene(game), letter.recipient, letter.cause),
            )
    return None


def _nudge(game: Game, nudge: Nudge) -> Note | None:
    found, person = game.prompt(nudge.token), game.addresses(nudge.address).get(nudge.address)
    if not found or found[1].answered or not person or not person.user_id:
        return None
    running, prompt = found
    scene = Scene(game)
    duty = _(asking(prompt.question, scene).duty)
    return Note(
        _(
            "<@{user}>, {game} waits for you to {duty}.",
            user=person.user_id,
            game=scene.title,
            duty=duty,
        ),
        _("I could not send you a DM. This button shows the same prompt, to you alone.")
        if nudge.dms_closed
        else None,
        status_post.open_button(game, running),
        pings=(person.user_id,),
    )
