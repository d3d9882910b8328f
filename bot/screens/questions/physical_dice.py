"""Asking for dice that were rolled on a real table."""

import re
from collections.abc import Mapping

from bot.engine import GameView
from bot.i18n import N_, _
from bot.message import Field, Form, plain, shorten, spellings
from bot.screens.wording import FormAsking, asks
from bot.screens.words.purposes import purpose
from rules.dice.faces import Symbol
from rules.dice.physical import Faces, TypeDice
from rules.names import fold


@asks(TypeDice)
class Typing(FormAsking[TypeDice, Faces]):
    duty = N_("roll real dice")
    for_absentee = N_("Roll for someone")

    def text(self) -> str:
        question = self.question
        roll = _("Roll **{dice}** on the table.", dice=plain(question.dice))
        return f"{roll} {plain(shorten(purpose(question.why), 120))}"

    def label(self, answer: Faces) -> str:
        return _("dice typed in")

    def form(self) -> Form:
        hint = _("In the order rolled: 3 5, or for battle dice I C A F S")
        return Form(
            _("Type the dice"), (Field("faces", self.question.dice, hint, max_length=4000),)
        )

    def read(self, typed: Mapping[str, str], game: GameView) -> Faces:
        return self.question.read(re.sub(r"[^\W\d_]+", _as_letters, typed["faces"]))


def _as_letters(word: re.Match[str]) -> str:
    """A face may be typed by its name or its initial, in any language."""
    names = {fold(name): face.letter for face in Symbol for name in spellings(face)}
    initials = {name[0]: letter for name, letter in names.items()}
    initials |= {face.letter.lower(): face.letter for face in Symbol}
    return names.get(fold(word[0])) or "".join(initials.get(fold(c), c) for c in word[0])
