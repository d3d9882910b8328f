"""Naming places, and asking about a new name that nearly matches a known one."""

from collections.abc import Callable, Sequence

from bot.features.empires.words import box_name
from bot.i18n import _
from bot.message import Button, Note, Tone, plain, small
from rules.campaign.books.places import Place, PlaceKind


def place_name(place: Place) -> str:
    """Name a place as it can be typed again. It is not escaped."""
    return box_name(place.name) if place.kind is PlaceKind.BOX else place.name


def place_text(place: Place) -> str:
    return plain(place_name(place))


def place_with_kind(place: Place) -> str:
    if place.kind is PlaceKind.PORT:
        return _("{place} (port)", place=place_text(place))
    return place_text(place)


def kinds_hint() -> str:
    return _("“off Brest” blockades that port. Write a port that I do not know as “Cork (port)”.")


def which_place(options: Sequence[Place], button_id: Callable[[int], str]) -> Note:
    """Ask which is meant. The last of the options is the new place, as it was typed."""
    *known, new = options
    return Note(
        _("**{place}** is not on the map yet. Did you mean one that is?", place=place_text(new)),
        *(Button(place_name(each), button_id(n), Tone.MAIN) for n, each in enumerate(known)),
        Button(_("No, it is a new place"), button_id(len(known))),
        small(_("Nothing has changed yet.")),
    )
