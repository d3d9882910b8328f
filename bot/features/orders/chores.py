"""What holds a battle up besides its open questions, for /todo."""

from collections.abc import Iterator

from bot.engine import GameView, side_party
from bot.features.orders.armies import mustering
from bot.features.orders.dispatches import pages
from bot.features.orders.letters.checklist import waits_for_umpire
from bot.features.orders.letters.links import PAPER
from bot.features.orders.letters.words import title
from bot.features.orders.links import DESK
from bot.features.orders.open_army import SIDES, OpenArmy, battle_of
from bot.features.orders.wording.sentences import dispatch_title
from bot.i18n import _
from bot.message import Button, Offer, Tone, labelled
from bot.screens import Scene
from rules.orders.dispatches import sending
from rules.orders.view import Phase
from rules.table import UMPIRES


def chores(game: GameView) -> Iterator[Offer]:
    battle = battle_of(game)
    sides = [OpenArmy.of(game, n) for n in SIDES if side_party(n) in battle.armies]
    unarmed = [side for side in sides if not side.army.roster.units()]
    if battle.phase is Phase.MUSTER:
        for side in (side for side in unarmed if side.view.may_change(battle.phase)):
            text = _("Give {side} an army", side=side.title)
            yield Offer(text, Button(_("Open"), mustering.show.id(*side.address), Tone.MAIN))
        if UMPIRES in game.parties and not unarmed:
            yield Offer(_("Begin the battle"), Button(_("Desk"), DESK.id(game.id), Tone.MAIN))
    if UMPIRES in game.parties:
        for paper in filter(waits_for_umpire, battle.correspondence.papers()):
            yield Offer(title(paper, Scene(game)), Button(_("Open"), PAPER.id(game.id, paper.key)))
    for side in (side for side in sides if not side.sees_all):
        for each in side.army.dispatches.values():
            if sending.may_pass_on(side.army, side.parties, each):
                text = labelled(_("Pass it on"), dispatch_title(side, each))
                yield Offer(text, Button(_("Open"), pages.opened.id(*side.address, each.key)))
