"""Hidden rolls: noted in the channel, and revealed by a button."""

from bot.engine.events import RollRevealed
from bot.features.dice.results import roll_number
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Note, small
from bot.screens import Scene, event_note, reports
from rules.dice.chain import SHORT_HEAD
from rules.dice.requests import RolledUnseen


@route("reveal")
async def reveal(call: Call, game_id: int, roll: int) -> Note:
    await call.games.records.reveal_roll(game_id, roll)
    return Note(_("✅ Revealed in the channel."))


@reports
def _unseen(event: RolledUnseen, scene: Scene) -> Note:
    return Note(
        _(
            "🙈 **{who}** makes {roll}.",
            who=scene.who(event.by),
            roll=roll_number(event.number, True),
        ),
        small(_("{game} · check code `{code}`", game=scene.title, code=event.head[:SHORT_HEAD])),
        Button(_("Reveal"), reveal.id(scene.game_id, event.number)),
    )


@reports
def _revealed(event: RollRevealed, scene: Scene) -> Note:
    return Note(
        _("👁️ **{who}** reveals:", who=scene.person(event.by)), event_note(event.roll, scene)
    )
