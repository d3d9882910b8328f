"""The words for the events common to every game."""

from bot.engine import Instruct, Look, Status
from bot.engine.events import (
    AnsweredFor,
    Commanded,
    DefaultTaken,
    DiceLapsed,
    Expired,
    GameEnded,
    Looked,
    PlayerErased,
    Rated,
    Restored,
    Stuck,
)
from bot.i18n import N_, _
from bot.message import Note, Words, labelled, lexicon, plain, signed, small
from bot.screens.scene import Scene
from bot.screens.wording import describe, describes, reports
from rules.table import EVERYONE, Party

STATUS_WORDS = Words(
    {
        Status.OPEN: N_("In play"),
        Status.PAUSED: N_("Paused"),
        Status.GATHERING: N_("Waiting for its players to accept"),
        Status.ENDED: N_("Ended"),
        Status.MOVED: N_("Moved elsewhere"),
        Status.ARCHIVED: N_("Archived"),
    }
)
LOOK_WORDS = Words(
    {
        Look.ALL: N_("👁️ **{who}**, umpire, has looked at the secrets."),
        Look.QUESTION: N_("👁️ **{who}**, umpire, has looked at the secret questions still owed."),
        Look.EXPORT: N_("👁️ **{who}**, umpire, has exported the game with all its secrets."),
    }
)


@reports
def _looked(event: Looked, scene: Scene) -> Note:
    return Note(lexicon.name(event.look, who=scene.person(event.by)), small(scene.title))


@reports
def _default(event: DefaultTaken, scene: Scene) -> Note:
    return Note(_("⏰ **{who}** did not answer, and gets the default.", who=scene.who(event.party)))


@reports
def _erased(event: PlayerErased, scene: Scene) -> Note:
    return Note(
        _(
            "Someone has had their data erased, and has left {game}. `/game seat` fills an "
            "empty seat.",
            game=scene.title,
        )
    )


@reports
def _restored(event: Restored, scene: Scene) -> Note:
    return Note(
        _(
            "⚠️ I was restored from a backup. {game} may have lost its latest steps, and its "
            "dice have new secrets.",
            game=scene.title,
        )
    )


@reports
def _answered_for(event: AnsweredFor, scene: Scene) -> Note:
    return Note(
        _("⚖️ **{by}** answers for {who}.", by=scene.person(event.by), who=scene.who(event.party))
    )


@reports
def _expired(event: Expired, scene: Scene) -> Note:
    expired = _("⌛ Expired with no answer: {title}.", title=describe(event.procedure, scene))
    return Note(expired, scene.mention(*event.procedure.parties()))


@reports
def _stuck(event: Stuck, scene: Scene) -> Note:
    return Note(
        _(
            "⚠️ Stopped: {title}. Played again from its record, it no longer arrives where it "
            "was, "
            "and I will not guess. Every answer is kept. `/game resume` tries again, and "
            "`/game rollback` goes back.",
            title=describe(event.procedure, scene),
        )
    )


@reports
def _ended(event: GameEnded, scene: Scene) -> Note:
    over = _(
        "{game} is over. `/dice verify game:{number}` checks its dice.",
        game=scene.title,
        number=scene.number,
    )
    return Note(small(over))


@reports
def _rated(event: Rated, scene: Scene) -> Note:
    changes = zip((event.winner, event.loser), event.ratings, (1, -1), strict=True)
    ratings = (
        _(
            "{who} is now rated **{rating}** ({change})",
            who=scene.person(number),
            rating=rating,
            change=signed(sign * event.points),
        )
        for number, rating, sign in changes
    )
    return Note("\n".join(ratings))


def undelivered(scene: Scene, recipient: Party, cause: str) -> str:
    where = scene.channel if recipient == EVERYONE else scene.who(recipient)
    return _(
        "A message to {recipient} was not delivered: {cause}.", recipient=where, cause=plain(cause)
    )


@reports
def _lapsed(event: DiceLapsed, scene: Scene) -> Note:
    rolls = ", ".join(map(str, event.numbers))
    return Note(
        small(_("Rolls that stood after a rollback, unused and now voided: {rolls}.", rolls=rolls))
    )


@reports
def _commanded(event: Commanded, scene: Scene) -> Note:
    return Note("✏️ " + labelled(f"**{scene.person(event.by)}**", describe(event.command, scene)))


@describes
def _instruct(command: Instruct, scene: Scene) -> str:
    return describe(command.instructions, scene)
