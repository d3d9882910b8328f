"""How requests for rolls and sealed choices are put and revealed."""

from collections.abc import Mapping

from bot.engine import GameView
from bot.i18n import N_, _
from bot.message import Field, Form, Note, Words, plain, shorten, small
from bot.screens import Asking, FormAsking, Scene, asks, describes, reports
from rules.dice.requests import FreeRoll, NamedRoll, RollNow, RollRequest
from rules.dice.sealed_choice import (
    MAX_TEXT,
    ChoiceFault,
    ChoicesRevealed,
    Pick,
    SealedChoice,
    Write,
)

_TITLE = 120

CHOICE_FAULT_WORDS = Words(
    {
        ChoiceFault.OPTION_COUNT: N_("Give from 2 to {limit} options, parted by commas."),
        ChoiceFault.OPTION_LENGTH: N_("An option can be at most {limit} characters."),
        ChoiceFault.TEXT_LENGTH: N_("An answer must be from 1 to {limit} characters."),
    }
)


def _named(named: NamedRoll) -> str:
    return plain(", ".join(filter(None, [named.notation, shorten(named.reason, _TITLE)])))


@describes
def _free_roll(roll: FreeRoll, scene: Scene) -> str:
    if roll.hidden:
        return _("{who} makes a hidden roll", who=scene.who(roll.by))
    return _("{who} rolls {dice}", who=scene.who(roll.by), dice=_named(roll.named))


@describes
def _request(request: RollRequest, scene: Scene) -> str:
    return _("{who} asks for {dice}", who=scene.who(request.by), dice=_named(request.named))


@describes
def _choice(choice: SealedChoice, scene: Scene) -> str:
    return _("{who} asks: {text}", who=scene.who(choice.by), text=plain(choice.text))


@asks(RollNow)
class Rolling(Asking[RollNow, bool]):
    duty = N_("roll")
    for_absentee = N_("Roll for someone")

    def text(self) -> str:
        return _("Sealed: all results appear together.") if self.question.sealed else ""

    def label(self, answer: bool) -> str:
        return _("Roll")


@asks(Pick)
class Picking(Asking[Pick, str]):
    duty = N_("choose")

    def text(self) -> str:
        return _("Your pick stays secret until everyone has made one.")


@asks(Write)
class Writing(FormAsking[Write, str]):
    duty = N_("answer")

    def text(self) -> str:
        return _("Your answer stays secret until everyone has given one.")

    def form(self) -> Form:
        return Form(
            _("Write the answer"),
            (Field("text", _("Answer"), self.question.text, max_length=MAX_TEXT),),
        )

    def read(self, typed: Mapping[str, str], game: GameView) -> str:
        return typed["text"].strip()


@reports
def _revealed(event: ChoicesRevealed, scene: Scene) -> Note:
    answers = (
        "\n".join(
            [
                f"**{scene.who(party)}**",
                *(f"> {plain(line)}" for line in text.splitlines() if line.strip()),
            ]
        )
        for party, text in event.answers.items()
    )
    return Note(
        f"### {plain(event.text)}", *answers, scene.mention(*event.answers), small(scene.title)
    )
