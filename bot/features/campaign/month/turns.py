"""The words for the month's plain waits: Done, and the choice of a slot."""

from bot.engine import GameView, Presented, Presenter, PromptView
from bot.features.campaign.book_forms.forms import NAVY
from bot.features.campaign.words import month_text
from bot.features.land.entrance import BUTTONS as LAND_BATTLES
from bot.i18n import N_, _
from bot.message import Button, Note, listed, name, small
from bot.screens import Asking, Mode, Scene, asks, describes, reports
from rules.campaign.admiralty import RESERVE
from rules.campaign.books.position import Phase
from rules.campaign.month.rounds import Finish, OpenTurn, Round
from rules.campaign.month.sequence import MonthBegun, Resumption
from rules.campaign.month.turn_order import ChooseSlot, SlotChoice, Turns

POSTS = Presented(Round, Presenter(keeps_post=False))


def round_title(wait: Round, what: str) -> str:
    return f"{month_text(wait.month).capitalize()} · {what}"


@reports
def _month_begun(event: MonthBegun, scene: Scene) -> Note:
    return Note(f"## {month_text(event.month).capitalize()}", small(scene.title))


@describes
def _open_turn(turn: OpenTurn, scene: Scene) -> str:
    return round_title(turn, name(turn.phase))


@describes
def _resumption(wait: Resumption, scene: Scene) -> str:
    return round_title(wait, _("Waiting for players"))


@describes
def _slot_choice(choice: SlotChoice, scene: Scene) -> str:
    return round_title(choice, name(choice.phase))


@asks(Finish)
class Finishing(Asking[Finish, bool]):
    duty = N_("press Done")

    def text(self) -> str:
        if self.question.phase is Phase.LAND:
            return _(
                "Play your land turn on your own map: depots, movement, supply, combat and "
                "guerrillas. **Give battle** fights a battle here, and books its political points. "
                "Then press **Done**."
            )
        if self.question.phase is Phase.SET_UP:
            return _(
                "Open your navy to form your fleets and place your admirals. Then press **Done**."
            )
        return _(
            "Open your navy if you wish to form fleets, transfer ships or change admirals. Then "
            "press **Done**."
        )

    def label(self, answer: bool) -> str:
        return _("Done")

    def names_its_side(self) -> bool:
        return True

    def beside(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        if mode is not Mode.OWN:
            return Note()
        if self.question.phase is Phase.LAND:
            return Note(LAND_BATTLES.button(game, _("Give battle")))
        power = self.question.power
        label = _("Navy: {power}", power=name(power))
        return Note(Button(label, NAVY.id(game.id, power, RESERVE)))


@asks(ChooseSlot)
class ChoosingSlot(Asking[ChooseSlot, Turns]):
    duty = N_("choose when to move")

    def text(self) -> str:
        return _(
            "The powers take turns in a fixed order, but **{power}** chooses its own place in it.",
            power=name(self.question.power),
        )

    def label(self, answer: Turns) -> str:
        slot = next(n for n, group in enumerate(answer) if self.question.power in group)
        if not slot:
            return _("Move first")
        return _("After {powers}", powers=listed(map(name, answer[slot - 1])))
