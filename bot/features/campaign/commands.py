"""/campaign."""

from discord import app_commands

from bot.engine.model.people import side_party
from bot.engine.rulings.deciding import require_say
from bot.errors import Refused
from bot.features.campaign import giving_battle
from bot.features.campaign.books import KIND, Books, campaign_of, open_to
from bot.features.campaign.news import sighting_text, sightings
from bot.features.campaign.pages import page
from bot.features.campaign.rulings import (
    AdvanceMonth,
    CampaignBegun,
    SetController,
    SetGovernment,
    government_text,
    require_month_over,
)
from bot.features.campaign.words import MONTHS, month_text
from bot.features.naval.words import NATION_WORDS
from bot.gateway.call import Call, Interaction
from bot.gateway.options import choices, pick
from bot.gateway.router import route
from bot.i18n import N_, _, speaking
from bot.message import Button, Note, Tone, small
from bot.message import name as name_of
from bot.screens.authority import require_umpire_role
from bot.screens.finding import GameNumber
from bot.screens.game_commands import game_command, meant, suggesting
from bot.screens.rulings import rule
from rules.campaign import calendar
from rules.campaign.house import CampaignRules
from rules.campaign.state import MAJORS, month_of
from rules.empires.nations import Nation


@app_commands.command(description=N_("Begin a naval campaign in this channel, and umpire it"))
@app_commands.describe(
    month=N_("Its first month"), year=N_("Its first year"), name=N_("What to call it")
)
@app_commands.choices(
    month=[app_commands.Choice(name=each, value=n) for n, each in enumerate(MONTHS, 1)]
)
async def start(
    interaction: Interaction,
    month: int,
    year: app_commands.Range[int, 1700, 1900],
    name: app_commands.Range[str, 1, 60] | None = None,
) -> None:
    call = Call(interaction)
    call.require_postable()
    await require_umpire_role(call)
    async with call.engine.found(call.caller, KIND) as action:
        game, house = action.game, CampaignRules()
        with speaking(game.locale):
            parties = {major: side_party(game.add_side(name_of(major))) for major in MAJORS}
        game.name, game.house, action.actor.umpire = " ".join((name or "").split()), house, True
        game.state = calendar.start(month_of(year, month), parties, house)
        action.tell(CampaignBegun(month_of(year, month)))
    await call.reply(
        _(
            "Game {number} has begun. `/game seat` gives a major power to a player, and "
            "`/campaign control` a minor to a major. `/campaign navy` opens any nation's books.",
            number=game.number,
        )
    )


@game_command(
    "navy",
    N_("Open your navy, in private: fleets, admirals, building, ledger"),
    nation=N_("Which, if you have several"),
)
@app_commands.choices(nation=choices(NATION_WORDS))
async def navy(interaction: Interaction, nation: str = "", game: GameNumber = None) -> None:
    call = Call(interaction)
    found, user_id = await meant(call, game, KIND), call.caller.user_id
    await call.reply(
        page(
            Books(found, Nation(nation or next(iter(open_to(found, user_id)), MAJORS[0])), user_id)
        )
    )


@game_command("map", N_("See every fleet marker, its place and its admiral"))
async def show_map(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    state = campaign_of(await meant(call, game, KIND))
    fleets = sorted(sightings(state).values(), key=lambda each: each.place)
    subjects = (
        _("{major} controls {nation}", major=name_of(each.controller), nation=name_of(each.nation))
        for each in state.navies.values()
        if each.controller and each.controller is not each.nation
    )
    await call.reply(
        Note(
            f"### {month_text(state.month)}",
            Note(*map(sighting_text, fleets))
            or _("No fleet is on the board. `/campaign navy` forms one."),
            small("\n".join([*subjects, government_text(state.bonapartist)])),
        )
    )


@game_command(
    "battle",
    N_("Give battle where fleets have met"),
    place=N_("Where, if they have met in several places"),
)
@app_commands.autocomplete(
    place=suggesting(lambda game, _interaction: giving_battle.contested(game), KIND)
)
async def battle(interaction: Interaction, place: str = "", game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game, KIND)
    places = {each: each for each in giving_battle.contested(found)}
    if not places:
        raise Refused(
            _(
                "No two powers have fleets in the same place. Move yours first, from `/campaign "
                "navy`."
            )
        )
    if not place and len(places) > 1:
        raise Refused(_("Fleets have met in several places. Say which, with the `place` option."))
    await call.reply(
        await giving_battle.propose(call, found, pick(place or next(iter(places)), places))
    )


@game_command("advance", N_("Go on to the next month: ships are launched and admirals come"))
async def advance(interaction: Interaction, game: GameNumber = None) -> None:
    call = Call(interaction)
    found = await meant(call, game, KIND)
    require_say(found, call.caller)
    require_month_over(found)
    month = campaign_of(found).month
    await call.reply(
        Note(
            _("It is **{month}**. Has everyone finished with it?", month=month_text(month)),
            Button(
                _("Go on to {month}", month=month_text(month + 1)),
                really_advance.id(found.id, month + 1),
                Tone.MAIN,
            ),
        )
    )


@route("campaign-advance")
async def really_advance(call: Call, game_id: str, month: str) -> Note:
    return await rule(call, int(game_id), AdvanceMonth(int(month)))


@game_command(
    "control",
    N_("Put a nation's navy under a major power"),
    nation=N_("Whose navy"),
    by=N_("The major power; nobody if left out"),
)
@app_commands.choices(
    nation=choices(NATION_WORDS),
    by=[each for each in choices(NATION_WORDS) if each.value in MAJORS],
)
async def control(
    interaction: Interaction, nation: str, by: str = "", game: GameNumber = None
) -> None:
    call = Call(interaction)
    await call.reply(
        await rule(
            call,
            (await meant(call, game, KIND)).id,
            SetController(Nation(nation), Nation(by) if by else None),
        )
    )


@game_command(
    "government", N_("Set France's government"), bonapartist=N_("Whether it is Bonapartist")
)
async def government(interaction: Interaction, bonapartist: bool, game: GameNumber = None) -> None:
    call = Call(interaction)
    await call.reply(
        await rule(call, (await meant(call, game, KIND)).id, SetGovernment(bonapartist))
    )
