"""The form in which a player changes his own political points."""

from functools import partial

from bot.engine import GameView
from bot.features.campaign.book_forms.forms import OVERVIEW
from bot.features.campaign.open_navy import OpenNavy, campaign_of
from bot.gateway import Call, route
from bot.i18n import _
from bot.message import Button, Field, Form, Note, name, numeral
from bot.screens import keeping_text, refilled
from rules.campaign.amounts import read_number
from rules.campaign.books.ledger import Stock
from rules.campaign.books.state import MAJORS
from rules.campaign.points import ChangeOwnPoints
from rules.empires.nations import Nation


def button(game: GameView) -> Note:
    campaign = campaign_of(game)
    own = [each for each in MAJORS if campaign.position and campaign.parties[each] in game.parties]
    return Note(
        *(
            Button(_("Change PP: {power}", power=name(power)), open_form.id(game.id, power))
            for power in own
        )
    )


@route("own-points")
async def open_form(call: Call, game_id: int, power: Nation, token: str = "") -> Form:
    books = OpenNavy(await call.games.view(game_id), power)
    books.game.require_open()
    now = _("It is {n} now", n=numeral(books.navy.stock(Stock.POINTS)))
    fields = (
        Field("change", _("Change"), _("2 for a gain, -2 for a loss"), max_length=4, about=now),
        Field("why", _("Why, for the channel"), max_length=80),
    )
    form = Form(_("Political points"), fields, submit.id(game_id, power, books.navy.edition))
    return await refilled(call, form, token)


@route("own-points-sent")
async def submit(call: Call, game_id: int, power: Nation, edition: str) -> Note:
    async with (
        keeping_text(call, partial(open_form.id, game_id, power)) as typed,
        call.games.editing(game_id) as edit,
    ):
        change = read_number(typed["change"], negative=True)
        await edit.run(ChangeOwnPoints(power, change, typed["why"]), edition)
    return Note(_("✅ Done."), await OVERVIEW.show(call, game_id))
