"""Asking for dice that were rolled on a real table."""

import re
from collections.abc import Mapping

from bot.i18n import N_, _
from bot.ui.note import Field, Form
from bot.ui.text import plain, shorten
from bot.ui.wording import FormAsking, asks
from rules.dice.physical import Faces, TypeDice


@asks(TypeDice)
class Typing(FormAsking[TypeDice, Faces]):
    duty = N_("roll real dice")
    for_absentee = N_("Roll for someone")

    def text(self) -> str:
        question = self.question
        roll = _("Roll **{dice}** on the table.", dice=plain(question.dice))
        is_key = re.fullmatch(r"[a-z][a-z_0-9/]*", question.why)
        why = question.why.replace("/", ": ").replace("_", " ") if is_key else question.why
        return f"{roll} {plain(shorten(why, 120))}"

    def label(self, answer: Faces) -> str:
        return _("The roll")

    def form(self) -> Form:
        hint = _("In the order rolled: 3 5, or for battle dice I C A F S")
        return Form(
            _("Type the dice"), (Field("faces", self.question.dice, hint, max_length=4000),)
        )

    def read(self, typed: Mapping[str, str]) -> Faces:
        return self.question.read(typed["faces"])
