"""How a combat's questions are put."""

from typing import Any, TypeVar

from bot.engine import GameView, PromptView
from bot.features.ccn.kinds import TABLETOP
from bot.features.ccn.odds import odds_text
from bot.features.ccn.standing import preset_offer
from bot.features.ccn.words import dice_text, flags_text, hexes_text, troops_text, working
from bot.gateway import Address
from bot.i18n import N_, _, ngettext
from bot.message import Button, Note, labelled, name, small
from bot.screens import Asking, Mode, asks
from rules.ccn.combat.questions import BattleBack, IgnoreFlags, React, ReactInSecret
from rules.ccn.combat.reactions import Reaction
from rules.ccn.troops import Trait
from rules.table import A, Question

Q = TypeVar("Q", bound=Question[Any])

_HINTS = {
    Reaction.STAND: N_("take the attack, and battle back if you can."),
    Reaction.SQUARE: N_("you roll first, and each side has one die at most."),
    Reaction.RETIRE: N_("fall back two hexes. Only cavalry faces hit you."),
    Reaction.FIRST_STRIKE: N_("if you hold the card, play it to roll first."),
}


HAND_SIZE = Address[int, str, Mode]("ccn-hand")


class WithPresets(Asking[Q, A]):
    """Puts a question together with the offer of standing instructions."""

    def beside(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return preset_offer(game, prompt, mode)


@asks(React)
class Reacting(WithPresets[React, Reaction]):
    duty = N_("react to the melee")

    def text(self) -> str:
        return small("\n".join(map(name, self.question.barred)))

    def beside(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        """Offer to correct the hand, which a square needs and the attacker may have guessed."""
        situation = self.question.situation
        if game.kind != TABLETOP or not (situation and situation.attack.is_charge_on_infantry):
            return super().beside(game, prompt, mode)
        return Note(Button(_("Correct my hand"), HAND_SIZE.id(game.id, prompt.token, mode)))

    def label(self, answer: Reaction) -> str:
        return name(answer)

    def hint(self, answer: Reaction) -> str:
        hint = _(_HINTS[answer])
        if answer is Reaction.SQUARE and not self.question.unit.troops.has(Trait.FREE_SQUARE):
            return f"{hint} {_('It sets one of your cards aside.')}"
        return hint

    def prospects(self, answer: Reaction) -> Note:
        situation = self.question.situation
        return Note(odds_text(situation, answer) if situation else None)


@asks(ReactInSecret)
class ReactingInSecret(Reacting):
    def text(self) -> str:
        why = _("I ask in every melee, so that nobody can tell whether you hold First Strike.")
        heading = _("### How will you meet this attack?")
        return "\n".join(filter(None, [heading, super().text(), small(why)]))


@asks(IgnoreFlags)
class Ignoring(WithPresets[IgnoreFlags, int]):
    duty = N_("ignore flags or retreat")

    def text(self) -> str:
        question = self.question
        return _(
            "{flags} against the {unit}.",
            flags=flags_text(question.flags),
            unit=troops_text(question.unit.troops),
        )

    def label(self, answer: int) -> str:
        return _("Ignore {number}", number=answer) if answer else _("Ignore none")

    def hint(self, answer: int) -> str:
        question = self.question
        owed = question.unit.troops.hexes_for(question.flags - answer)
        hexes = min(owed, question.room)
        parts = [_("retreat {hexes}", hexes=hexes_text(hexes)) if hexes else _("stay")]
        if lost := min(owed - hexes, question.unit.blocks):
            parts.append(ngettext("lose {n} block", "lose {n} blocks", lost))
        if answer > question.free:
            parts.append(_("spend {number} Iron Will", number=answer - question.free))
        return ", ".join(parts)


@asks(BattleBack)
class BattlingBack(WithPresets[BattleBack, bool]):
    duty = N_("battle back or not")

    def text(self) -> str:
        count = self.question.count
        dice = labelled(troops_text(count.troops), f"**{dice_text(count.dice)}**")
        return f"{dice}\n{small(working(count))}"

    def label(self, answer: bool) -> str:
        return _("Battle back") if answer else _("Do not battle back")
