"""Beginning a campaign by buttons, and the buttons of its status."""

from bot.engine import GameView, Status
from bot.errors import Refused
from bot.features.campaign import giving_battle
from bot.features.campaign.book_forms.forms import NAVY, OVERVIEW
from bot.features.campaign.commands import FIRST_YEAR, LAST_YEAR, advance_page, found
from bot.features.campaign.open_navy import campaign_of
from bot.features.campaign.words import MONTHS
from bot.features.empires.words import label_name
from bot.gateway import Call, chosen, route
from bot.i18n import _
from bot.message import MOST_OPTIONS, Button, Field, Form, Menu, Note, Tone
from bot.screens import keeping_text, umpires_form
from bot.screens.links import SEATS
from rules.campaign.admiralty import RESERVE
from rules.table import UMPIRES


async def ways(_call: Call) -> Note:
    return Note(
        _("### Campaign"),
        _(
            "The seven powers build fleets, move them and fight, month by month. You umpire it, "
            "and give each power to a player."
        ),
        Button(_("Umpire it"), ask.id(), Tone.MAIN),
    )


@route("campaign-new")
async def ask(call: Call, token: str = "") -> Form:
    months = tuple((str(number), _(month)) for number, month in enumerate(MONTHS, 1))
    fields = (
        Field("month", _("Its first month"), options=months, value="1"),
        Field("year", _("Its first year"), value="1805", max_length=4),
    )
    return await umpires_form(call, fields, begin.id(), token)


@route("campaign-found")
async def begin(call: Call) -> Note:
    async with keeping_text(call, ask.id) as typed:
        year = typed["year"].strip()
        if not (year.isdecimal() and FIRST_YEAR <= int(year) <= LAST_YEAR):
            raise Refused(
                _("Give a year from {first} to {last}.", first=FIRST_YEAR, last=LAST_YEAR)
            )
        game = await found(call, int(typed["month"]), int(year), typed.get("name", ""))
    return await SEATS.show(call, game.id)


def status_buttons(game: GameView) -> Note:
    campaign = campaign_of(game)
    own = next(iter(campaign.navies), None)
    is_open, is_umpire = game.status is Status.OPEN, game.is_mine and game.is_umpire
    month = _("The month") if campaign.position else _("End the month")
    has_month = is_open and is_umpire and (campaign.position or not game.waits)
    return Note(
        Button(_("Fleets and books"), NAVY.id(game.id, own, RESERVE), Tone.MAIN) if own else None,
        Button(_("Map"), OVERVIEW.id(game.id)),
        Button(month, advance.id(game.id)) if has_month else None,
        _battle_menu(game) if is_open and own else None,
    )


def _battle_menu(game: GameView) -> Menu | None:
    """The places where the viewer could give battle. With the sequence on, he is asked in turn."""
    campaign = campaign_of(game)
    places = [
        (place, label_name(place))
        for place in ({} if campaign.position else campaign.contested())
        if UMPIRES in game.parties or campaign.likely_sides(place, game.parties).attacker
    ][:MOST_OPTIONS]
    hint = _("Give battle at…")
    return Menu(give_battle.id(game.id), tuple(places), hint=hint) if places else None


@route("campaign-month")
async def advance(call: Call, game_id: int) -> Note:
    return advance_page(call, await call.games.view(game_id))


@route("campaign-battle-at")
async def give_battle(call: Call, game_id: int) -> Note:
    game, place = await call.games.view(game_id), chosen(call)[0]
    if place not in campaign_of(game).contested():
        raise Refused(_("Those fleets are no longer together."))
    return await giving_battle.propose(call, game, place)
