"""Dice rolled on a real table, and typed in."""

import re
from collections.abc import Sequence

from rules.dice.faces import ShownFaces
from rules.dice.faults import DiceFault
from rules.dice.notation import parse
from rules.refusals import Illegal
from rules.scripted import listed_dice
from rules.table import Question

Faces = tuple[int, ...]


class TypeDice(Question[Faces], stored_as="dice.TypeDice"):
    """Asks what real dice showed. An empty answer has the bot roll them instead."""

    dice: str
    why: str

    answer_type = Faces
    may_go_unanswered = True

    def defaults(self) -> Sequence[Faces]:
        return ((),)

    def check(self, answer: Faces) -> None:
        if answer:
            parse(self.dice).cast(listed_dice(answer))

    def read(self, typed: str) -> Faces:
        words = re.findall(r"-?[0-9]{1,7}|[^\s,;]", typed.replace("−", "-"))
        shown = ShownFaces(int(word) if word[-1] in "0123456789" else word for word in words)
        parse(self.dice).results(shown)
        if len(shown.sides_up) < len(words):
            raise Illegal(DiceFault.SPARE_FACES, needed=len(shown.sides_up), given=len(words))
        return tuple(shown.sides_up)
