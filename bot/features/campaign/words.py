"""A campaign's names and refusals."""

from bot.features.empires.words import label_name
from bot.i18n import N_, _
from bot.message import Words, name, plain, signed
from rules.campaign.books.ledger import Posting, Reason, Stock
from rules.campaign.books.navy import Corps, Marker, Troop
from rules.campaign.faults import CampaignFault
from rules.empires.nations import Nation

MONTHS = (
    N_("January"),
    N_("February"),
    N_("March"),
    N_("April"),
    N_("May"),
    N_("June"),
    N_("July"),
    N_("August"),
    N_("September"),
    N_("October"),
    N_("November"),
    N_("December"),
)

TROOP_WORDS = Words(
    {Troop.INFANTRY: N_("infantry"), Troop.CAVALRY: N_("cavalry"), Troop.ARTILLERY: N_("artillery")}
)
STOCK_WORDS = Words(
    {
        Stock.MONEY: N_("Money"),
        Stock.MANPOWER: N_("Manpower"),
        Stock.HULKS: N_("Hulks"),
        Stock.POINTS: N_("Political points"),
    }
)
REASON_WORDS = Words(
    {
        Reason.START: N_("Starting navy"),
        Reason.LISTED: N_("Entered from a list"),
        Reason.CORRECTION: N_("The umpire: {detail}"),
        Reason.OWN_ENTRY: N_("Entered: {detail}"),
        Reason.GIVEN: N_("Given to {detail}"),
        Reason.RECEIVED: N_("Received from {detail}"),
        Reason.LAID_DOWN: N_("Laid down {detail}"),
        Reason.LAUNCHED: N_("Launched"),
        Reason.BATTLE: N_("Battle: {detail}"),
        Reason.LAND_BATTLE: N_("Land battle"),
        Reason.ADMIRAL_KILLED: N_("{detail} killed"),
        Reason.DROWNED: N_("Drowned: {detail}"),
        Reason.POLITICS: N_("Political phase"),
        Reason.INCOME: N_("Income, less the army"),
        Reason.UPKEEP: N_("Upkeep"),
        Reason.STATUS: N_("Status adjustment"),
    }
)
CAMPAIGN_FAULT_WORDS = Words(
    {
        CampaignFault.NO_SUCH_FLEET: N_("That fleet is no longer on the board."),
        CampaignFault.IN_BATTLE: N_(
            "That fleet is in a battle or awaits the umpire, so it cannot be changed yet. `/game "
            "status` shows who must answer."
        ),
        CampaignFault.NO_PLACE: N_(
            "Name the place: a port such as Brest, or a sea area such as Channel."
        ),
        CampaignFault.LONG_PLACE: N_("A place's name has at most {limit} characters."),
        CampaignFault.NOT_TOGETHER: N_("Those fleets are not in the same place."),
        CampaignFault.NOT_ENOUGH_SHIPS: N_(
            "That is more ships than are there. You can take at most {held}."
        ),
        CampaignFault.FLEET_TOO_LARGE: N_("A fleet holds at most {limit} ships."),
        CampaignFault.TOO_MANY_FLEETS: N_("A nation can have at most {limit} fleets."),
        CampaignFault.NONE_GIVEN: N_("Fill in at least one amount."),
        CampaignFault.NOT_A_NUMBER: N_(
            "I cannot read “{typed}” as an amount. Give a whole number up to 99999."
        ),
        CampaignFault.OVER_THE_LIMIT: N_("That can be at most {limit}."),
        CampaignFault.HAS_CORPS: N_("That fleet already carries a corps. Land it first."),
        CampaignFault.OVERLOADED: N_(
            "The troops would not fit: your ships there would be {short} short of places. A ship "
            "has one place and a transport two. Bring more ships, or carry fewer troops."
        ),
        CampaignFault.NO_TRANSPORT: N_(
            "{nation} {number} has no transport, so it cannot give supply."
        ),
        CampaignFault.TWO_FLEETS: N_(
            "**From** and **To** are the same. Pick two different fleets, or a fleet and the "
            "reserve."
        ),
        CampaignFault.CANNOT_AFFORD: N_(
            "{stock}: that takes {needed}, and you have {held}. Book money and manpower with "
            "**Income or spending**."
        ),
        CampaignFault.NOT_FROM_HULKS: N_("A frigate cannot be built from a hulk."),
        CampaignFault.UNAVAILABLE: N_(
            "{admiral} is not available. `/campaign navy` lists the admirals who are free."
        ),
        CampaignFault.NOT_HIS_FLEET: N_(
            "By the rule of seniority {admiral} must take fleet {fleets}."
        ),
        CampaignFault.FLEET_NOT_FREE: N_(
            "By the rule of seniority {admiral} must take fleet {number}, but {holder} commands "
            "it. Take {holder} off first."
        ),
        CampaignFault.SHIPS_IN_RESERVE: N_(
            "{admiral} cannot command until every ship is in a fleet on the board."
        ),
        CampaignFault.WEAKEST_ONLY: N_(
            "{admiral} commands only the cheapest fleet, and only with no ship in reserve. "
            "Take him off first."
        ),
        CampaignFault.REMOVAL_OWED: N_(
            "First take off an admiral who is on the wrong fleet: {admirals}."
        ),
        CampaignFault.TOO_MANY_MARKERS: N_(
            "That is too many fleets. Each admiral brings at most {limit} fleets, and so does a "
            "side with none."
        ),
        CampaignFault.BOTH_SIDES: N_("One power cannot fight on both sides."),
        CampaignFault.ALLIES: N_("Allies cannot fight each other."),
        CampaignFault.ATTACK_IN_TURN: N_(
            "Attacks are made in the naval phase, with **Attack** on your own turn."
        ),
        CampaignFault.ONE_SIDED: N_("Pick at least one fleet for each side."),
        CampaignFault.NOT_A_CONTROLLER: N_(
            "{nation} cannot control another nation. Pick a major power that no other controls."
        ),
        CampaignFault.UNDER_WAY: N_(
            "Fleets have been formed, so it is too late for new starting navies. Correct the "
            "books instead."
        ),
        CampaignFault.ADMIRALS_IN_USE: N_(
            "The admirals cannot be replaced until what is under way is over."
        ),
        CampaignFault.STILL_SERVING: N_(
            "{admiral} commands a fleet, and could not under that list. Take him off first."
        ),
        CampaignFault.NOT_YOUR_BOOKS: N_(
            "Only its player and a neutral umpire can see a nation's books. `/campaign map` shows "
            "what everyone knows."
        ),
        CampaignFault.CONCEDED: N_("Your side has conceded, so its books are closed."),
        CampaignFault.BOOKS_CHANGED: N_(
            "The books changed while that form was open, so it was not booked. If you sent it "
            "twice, the first one counted."
        ),
        CampaignFault.NOT_UMPIRE: N_(
            "Only an umpire who has never had a seat can correct a secret."
        ),
        CampaignFault.PARTED: N_("Those fleets are no longer together."),
        CampaignFault.NOT_YOUR_FLEET: N_("That fleet is not yours."),
        CampaignFault.NO_UMPIRE: N_("An umpire confirms invasion supply, and this game has none."),
        CampaignFault.NOT_YOUR_ATTACK: N_("One of the attacking fleets must be yours."),
        CampaignFault.UNPLAYED: N_(
            "One of those fleets has no player, and there is no neutral umpire to command it. "
            "Give it one first, with `/game seat` or `/campaign control`."
        ),
    }
)


def month_text(month: int) -> str:
    return _("{month} {year}", month=_(MONTHS[month % 12]), year=month // 12)


def marker_text(marker: Marker) -> str:
    return f"{name(marker.nation)} {marker.number}"


def corps_text(corps: Corps) -> str:
    factors = ", ".join(f"{count} {name(troop)}" for troop, count in corps.factors.items() if count)
    return f"{plain(corps.name)} ({factors})"


def troops_of(corps: str, factors: int, troop: Troop) -> str:
    """Name some factors of a corps. It is not escaped."""
    return _("{n} {troop} of {corps}", n=factors, troop=name(troop), corps=corps)


def posting_text(posting: Posting) -> str:
    changes = [
        *(f"{name(stock)} {signed(amount)}" for stock, amount in posting.stocks.items()),
        " ".join(
            f"{signed(count)}{ship}" for ship, count in posting.ships.counts().items() if count
        ),
    ]
    return " · ".join(
        [
            name(posting.reason, detail=_detail(posting)),
            *(f"**{each}**" for each in changes if each),
        ]
    )


def _detail(posting: Posting) -> str:
    """Put what a ledger line has stored into the reader's language."""
    if posting.reason in (Reason.GIVEN, Reason.RECEIVED):
        return name(Nation(posting.detail))
    if posting.reason is Reason.BATTLE:
        return plain(label_name(posting.detail))
    if posting.reason is Reason.DROWNED:  # Stored as `Guard 5I`: the corps, factors and an initial.
        corps, _space, lost = posting.detail.rpartition(" ")
        troop = next(each for each in Troop if each[0] == lost[-1].lower())
        return plain(troops_of(corps, int(lost[:-1]), troop))
    return plain(posting.detail)
