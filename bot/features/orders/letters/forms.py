"""What the forms for a letter, a report and an enquiry share: words, pictures and a distance."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.engine import GameEdit, GameView
from bot.errors import Refused
from bot.features.orders.dispatches.maps import read_picture
from bot.features.orders.open_army import battle_of
from bot.gateway import Call, submitted, uploads
from bot.i18n import _
from bot.message import Field, explain
from bot.screens import keeping_text
from rules.orders.dispatches.sending import typed_paces
from rules.orders.faults import OrdersFault
from rules.orders.model.correspondence import Writing
from rules.refusals import Illegal, Refusal

MAX_TEXT, MAX_PICTURES = 1500, 5


def writing_fields(label: str, about: str = "") -> tuple[Field, Field]:
    return (
        Field("text", label, required=False, max_length=MAX_TEXT, about=about),
        Field(
            "pictures",
            _("Up to {n} pictures, if you like", n=MAX_PICTURES),
            required=False,
            upload=True,
            most_files=MAX_PICTURES,
        ),
    )


def distance_field(game: GameView, about: str = "") -> Field:
    return Field(
        "paces",
        _("Paces to ride, at {n} a turn", n=battle_of(game).house.aide_speed),
        _("600. Left empty, it takes one turn"),
        required=False,
        max_length=20,
        about=about,
    )


def read_distance(call: Call) -> int:
    legs = typed_paces(submitted(call).get("paces", ""))
    if len(legs) > 1:
        raise Illegal(OrdersFault.DISTANCES, legs=1)
    return sum(legs)


@asynccontextmanager
async def sending(
    call: Call, game_id: int, reopen: Callable[[str], str]
) -> AsyncIterator[tuple[GameEdit, Writing]]:
    """Yield the game to change, and what the form held, with its pictures stored.

    After a refusal nothing is stored, and `reopen` leads to the form with its text.
    """
    files = uploads(call, "pictures")
    async with keeping_text(call, reopen) as typed:
        try:
            shrunk = [await read_picture(file) for file in files]
            async with call.games.editing(game_id) as edit:
                names = [await edit.keep_picture(data) for data in shrunk]
                yield edit, Writing(typed.get("text", "").strip(), tuple(names))
        except Refusal as refusal:
            if not files:
                raise
            kept = _("Nothing was sent. Your words are kept, but pictures must be added again.")
            raise Refused(f"{explain(refusal)}\n{kept}") from None
