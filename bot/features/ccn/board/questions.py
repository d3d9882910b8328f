"""How a turn's simple questions are put."""

from typing import ClassVar, TypeVar

from bot.engine import GameView, PromptView
from bot.features.ccn.board.command_pages.grouping import Option, menus_by_section
from bot.features.ccn.board.command_pages.prompt import whole_board
from bot.features.ccn.board.hand import board_of
from bot.features.ccn.board.words import effect_text, hex_text, marked
from bot.features.ccn.questions import WithPresets
from bot.features.ccn.words import dice_text, troops_text
from bot.i18n import N_, _
from bot.message import Button, Note, name
from bot.screens import CHOOSE, CHOOSE_FROM, Asking, Mode, PanelAsking, asks
from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import Hex
from rules.ccn.board.play.questions import (
    STAY,
    ChooseCard,
    ChooseHex,
    ChooseUnit,
    CutSupply,
    Flee,
    KeepCard,
    PlayCard,
    RallyUnit,
    Retreat,
    TakeGround,
)
from rules.ccn.board.play.turn import AcceptGame

C = TypeVar("C", bound=ChooseCard)
H = TypeVar("H", bound=ChooseHex)
U = TypeVar("U", bound=ChooseUnit)

_MOST_BUTTONS = 15


@asks(AcceptGame)
class Invitation(Asking[AcceptGame, bool]):
    duty = N_("accept or decline")

    def text(self) -> str:
        return _(
            "A whole game of Commands & Colors, played here. I will send you your turns by DM."
        )

    def label(self, answer: bool) -> str:
        return _("Accept") if answer else _("Decline")


class OfCards(Asking[C, Card]):
    def label(self, answer: Card) -> str:
        copies = self.question.cards.count(answer)
        return f"{name(answer)} ×{copies}" if copies > 1 else name(answer)

    def hint(self, answer: Card) -> str:
        return effect_text(answer)


@asks(PlayCard)
class Playing(OfCards[PlayCard], WithPresets[PlayCard, Card]):
    duty = N_("play a card")

    def text(self) -> str:
        return _("### Play a card")

    def hint(self, answer: Card) -> str:
        counter, effect = self.question.counter, effect_text(answer)
        if answer is Card.COUNTER_ATTACK and counter:
            effect = _("acts as {card}: {effect}", card=name(counter), effect=effect_text(counter))
        return marked(effect, idle=answer in self.question.idle)


@asks(KeepCard)
class Keeping(OfCards[KeepCard]):
    duty = N_("keep one of two cards")

    def text(self) -> str:
        return _("### Keep which card?")


class OfHexes(Asking[H, Hex]):
    asked: ClassVar[str]

    def text(self) -> str:
        troops = self.question.troops
        return _(self.asked, unit=troops_text(troops) if troops else "")

    def label(self, answer: Hex) -> str:
        return _("Stay") if answer == STAY else hex_text(answer)

    def beside(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        whole = Button(_("Whole board"), whole_board.id(game.id, prompt.token, mode))
        return Note(whole, super().beside(game, prompt, mode))


@asks(Retreat)
class Retreating(OfHexes[Retreat], WithPresets[Retreat, Hex]):
    duty, asked = N_("choose where to fall back"), N_("**{unit}**: fall back to where?")


@asks(Flee)
class Fleeing(OfHexes[Flee], WithPresets[Flee, Hex]):
    duty, asked = (
        N_("choose where the leader flees"),
        N_("**{unit}**: flee to where? Off the board he gives no banner."),
    )

    def hint(self, answer: Hex) -> str:
        dice = self.question.dice[self.question.hexes.index(answer)]
        return _("through the enemy, who rolls {dice}", dice=dice_text(dice)) if dice else ""


@asks(TakeGround)
class Advancing(OfHexes[TakeGround]):
    duty, asked = N_("advance or stay"), N_("**{unit}**: advance to where?")


class OfUnits(OfHexes[U], PanelAsking[U, Hex]):
    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        """A button for each unit or, if there are many, menus by section."""
        at, hexes = (game.id, prompt.token), self.question.hexes
        if len(hexes) <= _MOST_BUTTONS:
            buttons = (Button(self.label(p), CHOOSE.id(*at, n, mode)) for n, p in enumerate(hexes))
            return Note(*buttons, self.beside(game, prompt, mode))
        options = [Option(place, str(n), self.label(place)) for n, place in enumerate(hexes)]
        side = board_of(game).parties.index(prompt.to)
        menus = menus_by_section(lambda n: CHOOSE_FROM.id(*at, n, mode), options, side, _("Choose"))
        return Note(*menus, self.beside(game, prompt, mode))

    def label(self, answer: Hex) -> str:
        unit = self.question.units[self.question.hexes.index(answer)]
        return f"{hex_text(answer)} {troops_text(unit.troops)} ({unit.blocks})"


@asks(RallyUnit)
class Rallying(OfUnits[RallyUnit]):
    duty, asked = N_("rally a unit"), N_("**Which unit gets a block back?**")


@asks(CutSupply)
class CuttingSupply(OfUnits[CutSupply]):
    duty, asked = (
        N_("choose who is short of supply"),
        N_("**Which unit goes back to its own edge?**"),
    )
