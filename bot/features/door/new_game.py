"""The form with which an umpire begins a game."""

from bot.features.manage.founding import MAX_SIDE_NAME, MAX_SIDES, found, founding_of
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Field, Form, Note
from bot.screens import keeping_text, umpires_form
from bot.screens.links import NEW_GAME, SEATS


@NEW_GAME.route
async def ask(call: Call, kind: str, token: str = "") -> Form:
    fields = (
        Field(
            "sides",
            _("Sides"),
            value=_(founding_of(call, kind).usual_sides),
            about=_("Their names, parted by commas"),
            max_length=MAX_SIDES * (MAX_SIDE_NAME + len(", ")),
        ),
    )
    return await umpires_form(call, fields, begin.id(kind), token)


@route("play-found")
async def begin(call: Call, kind: str) -> Note:
    async with keeping_text(call, lambda token: NEW_GAME.id(kind, token)) as typed:
        game = await found(call, kind, typed.get("name", ""), typed["sides"], umpired=True)
    return await SEATS.show(call, game.id)
