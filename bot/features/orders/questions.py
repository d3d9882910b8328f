"""How each of a battle's questions is shown: opening orders, markers and the turn's end."""

from bot.engine import GameView, Presented, Presenter, PromptView
from bot.features.orders.desk import end_of_turn
from bot.features.orders.links import DESK, list_button
from bot.features.orders.open_army import OpenArmy
from bot.features.orders.panels.markers import MarkerPanel
from bot.features.orders.panels.stamping import PanelAt
from bot.features.orders.units import unit_menus, unordered
from bot.i18n import N_, _
from bot.message import Button, Note
from bot.screens import Mode, PanelAsking, Scene, asks, describes, lock_button
from rules.orders.battle import TurnNumber
from rules.orders.turn import Begin, EndTurn, PhaseWait, PlaceMarkers, WriteOrders
from rules.orders.view import Phase


@describes
def _begin(begin: Begin, scene: Scene) -> str:
    return _("The battle begins")


@describes
def _waiting(waiting: PhaseWait, scene: Scene) -> str:
    if waiting.phase is Phase.OPENING:
        return _("Opening orders")
    if waiting.phase is Phase.MARKERS:
        return _("Turn {turn}: markers", turn=waiting.turn)
    return _("Turn {turn}: on the table", turn=waiting.turn)


POSTS = Presented(PhaseWait, Presenter(keeps_post=False))


@asks(WriteOrders)
class Opening(PanelAsking[WriteOrders, bool]):
    duty = N_("write the opening orders")

    def label(self, answer: bool) -> str:
        return _("ready for turn 1")

    def contents(self, game: GameView) -> Note:
        return Note(unordered(OpenArmy.asked(game, self.question.to)))

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        side = OpenArmy.asked(game, self.question.to)
        return Note(
            None
            if prompt.answered
            else _(
                "Give your troops their orders, then press **I am ready**. The enemy sees none."
            ),
            self.contents(game),
            list_button(side, self.question.to),
            unit_menus(side),
            lock_button(game, prompt, mode, _("I am ready")),
        )


@asks(PlaceMarkers)
class Markers(PanelAsking[PlaceMarkers, bool]):
    duty = N_("place markers")

    def label(self, answer: bool) -> str:
        return _("markers locked")

    def contents(self, game: GameView) -> Note:
        party = self.question.to
        return Note(
            *MarkerPanel(OpenArmy.asked(game, party), party, PanelAt(game.id, "own", "")).placed()
        )

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return MarkerPanel.of(game, prompt, mode).body(prompt)


@asks(EndTurn)
class Checklist(PanelAsking[EndTurn, bool]):
    duty = N_("end the turn")

    def label(self, answer: bool) -> str:
        return _("turn ended")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return end_of_turn(game, prompt)

    def afterwards(self) -> Note:
        return Note(Button(_("Desk"), DESK.id(self.scene.game_id)))


@describes
def _turn(date: TurnNumber, scene: Scene) -> str:
    return _("Turn {turn}", turn=date.turn) if date.turn else _("Opening orders")
