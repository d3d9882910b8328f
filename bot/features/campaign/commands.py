"""/campaign."""

from discord import app_commands

from bot.engine import GameView, NewGame, NewSide, side_party
from bot.errors import Refused
from bot.features.campaign import giving_battle
from bot.features.campaign.month.umpiring import month_page, sequence_offer
from bot.features.campaign.open_navy import KIND, OpenNavy, campaign_of
from bot.features.campaign.overview.page import overview
from bot.features.campaign.pages import page
from bot.features.campaign.rulings import (
    AdvanceMonth,
    SetController,
    SetGovernment,
    require_month_over,
)
from bot.features.campaign.words import MONTHS, month_text
from bot.features.empires.words import NATION_WORDS
from bot.gateway import Call, choices, pick, route, slash
from bot.i18n import N_, _, speaking
from bot.message import Note, Tone
from bot.message import name as name_of
from bot.screens import confirmation, game_command, rule, suggesting
from rules.campaign import calendar
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.faults import CampaignFault
from rules.campaign.house import CampaignRules
from rules.campaign.news import CampaignBegun
from rules.empires.nations import Nation
from rules.refusals import Illegal

FIRST_YEAR, LAST_YEAR = 1700, 1900


@slash(
    "start",
    N_("Begin a naval campaign in this channel, and umpire it"),
    month=N_("Its first month"),
    year=N_("Its first year"),
    name=N_("What to call it"),
)
@app_commands.choices(
    month=[app_commands.Choice(name=each, value=n) for n, each in enumerate(MONTHS, 1)]
)
async def start(
    call: Call,
    month: int,
    year: app_commands.Range[int, FIRST_YEAR, LAST_YEAR],
    name: app_commands.Range[str, 1, 60] | None = None,
) -> Note:
    game = await found(call, month, year, name or "")
    begun = _(
        "Game {number} has begun, and you are its umpire. First give each player a major power "
        "with `/game seat`. They then form their fleets in `/campaign navy`, or you enter them all "
        "from `/campaign map`.",
        number=game.number,
    )
    return Note(begun, sequence_offer(game))


async def found(call: Call, month: int, year: int, name: str) -> GameView:
    """Begin a campaign that the caller umpires."""
    call.require_postable()
    await call.games.require_umpire_role()
    with speaking(call.caller.server_locale):
        sides = [NewSide(name_of(major)) for major in MAJORS]
    parties = {major: side_party(number) for number, major in enumerate(MAJORS, 1)}
    first, house = month_of(year, month), CampaignRules()
    state = calendar.start(first, parties, house)
    new = NewGame(KIND, sides, state, house, name, umpired=True, opening=CampaignBegun(first))
    async with call.games.founding(new) as edit:
        return edit.view


@game_command(
    "navy",
    N_("Open your navy, in private: fleets, admirals, building, ledger"),
    KIND,
    nation=N_("Which, if you have several"),
)
@app_commands.choices(nation=choices(NATION_WORDS))
async def navy(call: Call, game: GameView, nation: str = "") -> Note:
    own = next(iter(campaign_of(game).navies), MAJORS[0])
    return page(OpenNavy(game, Nation(nation or own)))


@game_command("map", N_("See every fleet marker, its place and its admiral"), KIND)
async def show_map(call: Call, game: GameView) -> Note:
    return overview(call, game)


@game_command(
    "battle",
    N_("Give battle where fleets have met"),
    KIND,
    place=N_("Where, if they have met in several places"),
)
@app_commands.autocomplete(
    place=suggesting(lambda game, _interaction: campaign_of(game).contested(), KIND)
)
async def battle(call: Call, game: GameView, place: str = "") -> Note:
    if campaign_of(game).position:
        raise Illegal(CampaignFault.ATTACK_IN_TURN)
    places = {each: each for each in campaign_of(game).contested()}
    if not places:
        raise Refused(
            _(
                "No two powers have fleets in the same place. Move yours first, from `/campaign "
                "navy`."
            )
        )
    if not place and len(places) > 1:
        raise Refused(_("Fleets have met in several places. Say which, with the `place` option."))
    return await giving_battle.propose(call, game, pick(place or next(iter(places)), places))


@game_command("advance", N_("Go on to the next month: ships are launched and admirals come"), KIND)
async def advance(call: Call, game: GameView) -> Note:
    return advance_page(call, game)


def advance_page(call: Call, game: GameView) -> Note:
    game.require_say(call.caller)
    if campaign_of(game).position:
        return month_page(game)
    require_month_over(game, anything_waits=bool(game.waits))
    month = campaign_of(game).month
    asked = confirmation(
        _("It is **{month}**. Has everyone finished with it?", month=month_text(month)),
        label=_("Go on to {month}", month=month_text(month + 1)),
        id=really_advance.id(game.id, month + 1),
        tone=Tone.MAIN,
    )
    return Note(asked, sequence_offer(game))


@route("campaign-advance")
async def really_advance(call: Call, game_id: int, month: int) -> Note:
    return await rule(call, game_id, AdvanceMonth(month))


@game_command(
    "control",
    N_("Put a nation's navy under a major power"),
    KIND,
    nation=N_("Whose navy"),
    by=N_("The major power; nobody if left out"),
)
@app_commands.choices(
    nation=choices(NATION_WORDS),
    by=[each for each in choices(NATION_WORDS) if each.value in MAJORS],
)
async def control(call: Call, game: GameView, nation: str, by: str = "") -> Note:
    return await rule(call, game.id, SetController(Nation(nation), Nation(by) if by else None))


@game_command(
    "government", N_("Set France's government"), KIND, bonapartist=N_("Whether it is Bonapartist")
)
async def government(call: Call, game: GameView, bonapartist: bool) -> Note:
    return await rule(call, game.id, SetGovernment(bonapartist))
