"""The questions and reports that special rules bring to a turn."""

from bot.features.ccn.board.questions import OfHexes
from bot.features.ccn.dice_report import faces_text
from bot.features.ccn.questions import WithPresets
from bot.features.ccn.words import troops_text
from bot.i18n import N_, _
from bot.message import Note, name
from bot.screens import Asking, Scene, asks, reports
from rules.ccn.board.play.events import CarriedAway
from rules.ccn.board.play.guerrillas import (
    GainGuerrilla,
    GuerrillaGained,
    GuerrillasStruck,
    SpendGuerrilla,
)
from rules.ccn.board.play.questions import ChargeOn, MakeLosingMove


@asks(SpendGuerrilla)
class SpendingGuerrilla(WithPresets[SpendGuerrilla, bool]):
    duty = N_("call on the guerrillas, or not")

    def text(self) -> str:
        return _(
            "**Spend a guerrilla counter against {card}?** It cancels the card 5 times in 6.",
            card=name(self.question.card),
        )

    def label(self, answer: bool) -> str:
        return _("Spend a counter") if answer else _("Let it stand")


@asks(GainGuerrilla)
class GainingGuerrilla(Asking[GainGuerrilla, bool]):
    duty = N_("choose what the scouts bring back")

    def text(self) -> str:
        return _("**What do your scouts bring back?**")

    def label(self, answer: bool) -> str:
        return _("A card and a guerrilla counter") if answer else _("A choice of two cards")


@reports
def _struck(event: GuerrillasStruck, scene: Scene) -> Note:
    face = faces_text((event.face,))
    return Note(
        _("Guerrillas strike: {face} **The card is cancelled.**", face=face)
        if event.cancelled
        else _("Guerrillas strike: {face} The card stands.", face=face)
    )


@reports
def _gained(event: GuerrillaGained, scene: Scene) -> Note:
    return Note(_("{side} gains a guerrilla counter.", side=scene.side(event.by)))


@asks(ChargeOn)
class ChargingOn(OfHexes[ChargeOn]):
    duty, asked = N_("choose where the cavalry rides on"), N_("**{unit}**: ride on to where?")


@reports
def _carried_away(event: CarriedAway, scene: Scene) -> Note:
    return Note(_("{unit}: impetuous, and must advance.", unit=troops_text(event.troops)))


@asks(MakeLosingMove)
class MakingLosingMove(Asking[MakeLosingMove, bool]):
    duty = N_("confirm a move")

    def text(self) -> str:
        return _("⚠️ **That move would lose you the battle at once.**")

    def label(self, answer: bool) -> str:
        return _("Move, and lose") if answer else _("Take back")
