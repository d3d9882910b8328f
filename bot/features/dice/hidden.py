"""Hidden rolls: noted in the channel, and revealed by a button."""

from bot.engine.dice import record
from bot.engine.model.game import Game, Status
from bot.errors import Refused
from bot.features.dice.results import roll_number
from bot.gateway.call import Call
from bot.gateway.router import route
from bot.i18n import _
from bot.message import Button, Note, small
from bot.screens.scene import Scene
from bot.screens.wording import event_note, reports
from rules.dice.chain import SHORT_HEAD
from rules.dice.requests import NamedRoll, Rolled, RolledUnseen, Throw, results_of
from rules.dice.source import Stream
from rules.table import UMPIRES, Event


class RollRevealed(Event, stored_as="dice.RollRevealed"):
    by: int
    roll: Rolled


def may_see(game: Game, user_id: int, number: int) -> bool:
    hidden = game.hidden_rolls[number]
    is_open = hidden.revealed or game.status not in Status.unfinished()
    return is_open or bool({hidden.by, UMPIRES} & game.parties_of(user_id))


@route("reveal")
async def reveal(call: Call, game_id: str, roll: str) -> Note:
    number = int(roll)
    async with call.engine.act(int(game_id), call.caller) as action:
        game = action.game
        hidden = game.hidden_rolls[number]
        if hidden.revealed:
            raise Refused(_("That roll has been revealed already."))
        if number in game.voided.get(Stream.HIDDEN, ()):
            raise Refused(_("That roll has been voided."))
        if not {hidden.by, UMPIRES} & game.parties_of(call.caller.user_id):
            raise Refused(_("Only its roller, or an umpire who has no seat, can reveal a roll."))
        [link] = await record.links(action.tx, game, Stream.HIDDEN, number, number)
        named = NamedRoll(link.dice, link.label.why if link.label else "")
        throw = Throw(hidden.by, number, results_of(link.dice, link.faces))
        hidden.revealed = True
        action.tell(RollRevealed(action.actor.number, Rolled(named, (throw,), hidden=True)))
    return Note(_("✅ Revealed in the channel."))


@reports
def _unseen(event: RolledUnseen, scene: Scene) -> Note:
    return Note(
        _(
            "🙈 **{who}** makes {roll}.",
            who=scene.who(event.by),
            roll=roll_number(event.number, True),
        ),
        small(
            _(
                "{game} · hidden record's head `{head}`",
                game=scene.title,
                head=event.head[:SHORT_HEAD],
            )
        ),
        Button(_("Reveal"), reveal.id(scene.game_id, event.number)),
    )


@reports
def _revealed(event: RollRevealed, scene: Scene) -> Note:
    return Note(
        _("👁️ **{who}** reveals:", who=scene.person(event.by)), event_note(event.roll, scene)
    )
