"""A sealed question that takes one tap to pass, and a form to say more."""

from abc import ABC
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from bot.engine import GameView, PromptView
from bot.features.campaign.month.standing import standing_button
from bot.i18n import _
from bot.message import Button, Field, Note, Tone, name
from bot.screens import CHOOSE, OPEN_FORM, FormAsking, Mode, PanelAsking
from rules.campaign.month.rounds import MonthQuestion
from rules.empires.nations import Nation
from rules.table import A

Q = TypeVar("Q", bound=MonthQuestion[Any])


class PassOrForm(PanelAsking[Q, A], FormAsking[Q, A], ABC):
    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        [passing] = self.question.choices()
        has_passed = prompt.answer == passing
        return Note(
            Button(
                self.label(passing),
                CHOOSE.id(game.id, prompt.token, 0, mode),
                Tone.CHOSEN if has_passed else Tone.PLAIN,
            ),
            Button(
                _("Change") if prompt.answered and not has_passed else self.form().title,
                OPEN_FORM.id(game.id, prompt.token, mode),
                Tone.MAIN,
            ),
            standing_button(game) if mode is Mode.OWN and self.question.habit() else None,
        )


def nations_field(key: str, label: str, nations: Iterable[Nation], about: str = "") -> Field:
    options = tuple((each.value, name(each)) for each in nations)
    return Field(key, label, options=options, several=True, required=False, about=about)


def nations_in(typed: Mapping[str, str], key: str) -> tuple[Nation, ...]:
    picked = typed.get(key, "").split(",")
    return tuple(nation for nation in Nation if nation in picked)
