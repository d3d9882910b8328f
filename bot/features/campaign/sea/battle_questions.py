"""The questions around a turn's battle: which fleets fight, the harbour guns, and the retreat."""

from collections.abc import Mapping

from bot.engine import GameView, PromptView
from bot.features.campaign.places import place_name
from bot.features.campaign.sea.typed_places import PlacesAsking, ReadPlace
from bot.features.campaign.sea.words import fleets_text
from bot.features.campaign.words import marker_text
from bot.i18n import N_, _
from bot.message import MOST_OPTIONS, Button, Field, Form, Note, Tone, shorten
from bot.screens import CHOOSE, OPEN_FORM, FormAsking, Mode, PanelAsking, asks
from rules.campaign.amounts import read_number
from rules.campaign.battle.harbour_guns import ManTheGuns
from rules.campaign.books.navy import Marker
from rules.campaign.books.places import MAX_NAME, Gazetteer, PlaceKind
from rules.campaign.sea.encounter import ChooseFleets
from rules.campaign.sea.retreat import ChooseRefuge, Refuge

Markers = tuple[Marker, ...]


@asks(ChooseFleets)
class Mustering(PanelAsking[ChooseFleets, Markers], FormAsking[ChooseFleets, Markers]):
    duty = N_("pick the fleets that fight")

    def text(self) -> str:
        return _(
            "Choose the fleets that fight. Each admiral brings at most two, and the rest take no "
            "part."
        )

    def label(self, answer: Markers) -> str:
        return fleets_text(answer)

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return _either(self.label(self.question.choices()[0]), self.form(), game, prompt, mode)

    def form(self) -> Form:
        admirals_first = sorted(self.question.present, key=lambda each: not each.admiral)
        options = tuple(
            (each.marker.key, " · ".join(filter(None, (marker_text(each.marker), each.admiral))))
            for each in admirals_first[:MOST_OPTIONS]
        )
        fleets = Field("fleets", _("Which fleets"), options=options, several=True)
        return Form(_("Pick fleets"), (fleets,))

    def read(self, typed: Mapping[str, str], game: GameView) -> Markers:
        return tuple(map(Marker.of, typed["fleets"].split(",")))


@asks(ManTheGuns)
class Guns(PanelAsking[ManTheGuns, int], FormAsking[ManTheGuns, int]):
    duty = N_("give the harbour guns' strength")

    def text(self) -> str:
        return _(
            "Your port is attacked. If you have troops there, its guns fire once before the "
            "battle. If not, press **Unmanned**."
        )

    def label(self, answer: int) -> str:
        return str(answer) if answer else _("Unmanned")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        return _either(self.label(0), self.form(), game, prompt, mode)

    def form(self) -> Form:
        strength = Field("strength", _("Their strength, as printed on the map"), max_length=3)
        return Form(_("Fire the guns"), (strength,))

    def read(self, typed: Mapping[str, str], game: GameView) -> int:
        return read_number(typed["strength"])


def _either(usual: str, form: Form, game: GameView, prompt: PromptView, mode: Mode) -> Note:
    """Offer a form, and the question's one listed choice under the label `usual`."""
    return Note(
        Button(form.title, OPEN_FORM.id(game.id, prompt.token, mode), Tone.MAIN),
        Button(shorten(usual, 80), CHOOSE.id(game.id, prompt.token, 0, mode)),
    )


@asks(ChooseRefuge)
class Retreating(PlacesAsking[ChooseRefuge, Refuge]):
    duty = N_("name the retreat")

    @property
    def _to_port(self) -> bool:
        return self.question.kind is PlaceKind.PORT

    def text(self) -> str:
        if self._to_port:
            return _(
                "Your fleets must retreat. Name your nearest port that is not blockaded, or let "
                "the enemy choose a sea area for them."
            )
        return _("Name the adjacent sea area to which the enemy retreats.")

    def label(self, answer: Refuge) -> str:
        return place_name(answer.place) if answer.place else _("Let the enemy choose")

    def panel(self, game: GameView, prompt: PromptView, mode: Mode) -> Note:
        leave = Button(self.label(Refuge()), CHOOSE.id(game.id, prompt.token, 0, mode))
        return Note(self.form_button(game, prompt, mode), leave if self._to_port else None)

    def form(self) -> Form:
        title = _("Name the port") if self._to_port else _("Name the sea area")
        about = shorten(fleets_text(self.question.stack.markers), 100)
        return Form(title, (Field("place", _("To"), max_length=MAX_NAME, about=about),))

    def gazetteer(self) -> Gazetteer:
        return self.question.board.gazetteer

    def new_kind(self) -> PlaceKind:
        return self.question.kind

    def read(self, text: str, read_place: ReadPlace) -> Refuge:
        return Refuge(read_place(text))
