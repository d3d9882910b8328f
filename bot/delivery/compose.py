"""Putting a message into words, as things stand when it is sent."""

from bot.engine import ClosedPost, Drafts, Entry, GameView, Person
from bot.engine.engine import Engine
from bot.engine.model import Ask, Envelope, Game, Nudge, Recap, Report, StatusPost, Undelivered
from bot.engine.play.viewing import view_of
from bot.i18n import _
from bot.message import Note, small
from bot.screens import Scene, duty_of, entry_note, open_button, prompt_note
from bot.screens.questions.status_posts import closed_post, status_post
from bot.screens.wording import recap
from bot.screens.words.notices import undelivered
from bot.store import entries


async def compose(
    engine: Engine, game: Game, envelope: Envelope, reader: Person | None
) -> Note | None:
    """Word a message. Return None if it is out of date, or its reader may no longer see it."""
    message, user_id = envelope.letter, reader.user_id if reader else None
    match message:
        case Report():
            async with engine.database.read() as db:
                entry = Entry.load(await entries.read(db, game.id, message.entry))
            may_see = game.parties_of(user_id) if user_id else {envelope.to}
            is_shown = may_see & set(entry.audience) and not entry.is_undone(game)
            return entry_note(entry, game) if is_shown else None
        case StatusPost():
            view = view_of(game)
            wait = view.wait(message.procedure_id)
            return status_post(view, wait, message.pings) if wait else None
        case ClosedPost():
            return closed_post(game, message)
        case Ask() if user_id:
            drafts = await Drafts(engine, user_id).in_game(game)
            return _ask(view_of(game, user_id, drafts=drafts), message)
        case Recap():
            return _recap_alone(view_of(game, user_id), message)
        case Nudge():
            return _nudge(view_of(game), message)
        case Undelivered():
            return Note(
                _(
                    "⚠️ {game}: a message did not get through. `/game check` can try again.",
                    game=Scene(game).title,
                ),
                undelivered(Scene(game), message.recipient, message.cause),
            )
    return None


def _nudge(game: GameView, nudge: Nudge) -> Note | None:
    found, person = game.prompt(nudge.token), game.addresses(nudge.address).get(nudge.address)
    if not found or found[1].answered or not person or not person.user_id:
        return None
    wait, prompt = found
    return Note(
        _(
            "<@{user}>, {game} waits for you to {duty}.",
            user=person.user_id,
            game=Scene(game).title,
            duty=duty_of(prompt.kind),
        ),
        _("I could not send you a DM. This button shows the same prompt, to you alone.")
        if nudge.dms_closed
        else None,
        open_button(game, wait),
        pings=(person.user_id,),
    )


async def refreshed(engine: Engine, game: Game, token: str, reader: Person) -> Note:
    """What a DM that showed a prompt should say now."""
    if reader.user_id:
        drafts = await Drafts(engine, reader.user_id).in_game(game)
        if note := _ask(view_of(game, reader.user_id, drafts=drafts), Ask(token)):
            return note
    scene = Scene(game)
    return Note(
        _("This question is closed. `/todo` lists any that are waiting for you."),
        small(f"{scene.title} · {scene.channel}"),
    )


def _ask(game: GameView, ask: Ask) -> Note | None:
    found = game.prompt(ask.token)
    if not found or not found[1].is_mine or (ask.reminder and found[1].answered):
        return None
    before = _recap(game, ask.recap) if ask.recap else None
    return Note(
        _("⏰ **A reminder**") if ask.reminder else None,
        before,
        prompt_note(game, *found, after_recap=bool(before)),
    )


def _recap_alone(game: GameView, message: Recap) -> Note | None:
    """A recap that no prompt follows must itself say which game it is of."""
    told, scene = _recap(game, message), Scene(game)
    return Note(told, small(f"{scene.title} · {scene.channel}")) if told else None


def _recap(game: GameView, message: Recap) -> Note:
    return recap(message.procedure, message.told, game.own, Scene(game))
