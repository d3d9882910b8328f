"""The words for the events common to every game."""

from bot.games.events import DiceSealed, Expired, GameEnded, Stuck
from bot.i18n import N_, _
from bot.ui import lexicon
from bot.ui.note import Note
from bot.ui.scene import Scene
from bot.ui.text import small
from bot.ui.wording import describe, tell
from rules.dice.source import Stream

lexicon.define({Stream.OPEN: N_("Open dice"), Stream.HIDDEN: N_("Hidden dice")})


@tell.register
def _sealed(event: DiceSealed, scene: Scene) -> Note:
    hashes = (f"{lexicon.name(stream)}: {hashed}" for stream, hashed in event.commitments.items())
    heading = _("🔒 {game}: the dice are sealed under these hashes.", game=scene.title)
    return Note(small("\n".join([heading, *hashes])))


@tell.register
def _expired(event: Expired, scene: Scene) -> Note:
    return Note(_("⌛ Expired with no answer: {title}.", title=describe(event.procedure, scene)))


@tell.register
def _stuck(event: Stuck, scene: Scene) -> Note:
    return Note(
        _(
            "⚠️ Stopped: {title}. Played again from its record, it no longer arrives where it was, "
            "and I will not guess. Every answer is kept. The umpire, or whoever hosts me, should "
            "look at it.",
            title=describe(event.procedure, scene),
        )
    )


@tell.register
def _ended(event: GameEnded, scene: Scene) -> Note:
    return Note(small(_("{game} is over, and its dice secrets are published.", game=scene.title)))
