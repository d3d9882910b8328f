"""The sequence's names and refusals."""

from bot.i18n import N_, NC_
from bot.message import Words
from rules.campaign.books.position import Phase
from rules.campaign.month.faults import MonthFault
from rules.campaign.month.rounds import Habit

PHASE_WORDS = Words(
    {
        Phase.SET_UP: NC_("month", "Set-up"),
        Phase.POLITICAL: N_("Political phase"),
        Phase.REINFORCEMENT: N_("Reinforcement phase"),
        Phase.NAVAL: N_("Naval phase"),
        Phase.LAND: N_("Land phase"),
        Phase.ECONOMIC: N_("Economic phase"),
    }
)
HABIT_WORDS = Words(
    {
        Habit.DECLARATIONS: N_("Declare no war"),
        Habit.ORDERS: N_("Give no political orders"),
        Habit.REINFORCEMENT: N_("Pass in reinforcement"),
        Habit.SLOT: N_("Take the earliest slot"),
        Habit.LAND: N_("Pass on land"),
    }
)
MONTH_FAULT_WORDS = Words(
    {
        MonthFault.ONLY_IN_REINFORCEMENT: N_(
            "Fleets are formed, ships transferred and admirals changed only in your turn of the "
            "reinforcement phase. Now: {phase}."
        ),
        MonthFault.ONLY_IN_OWN_TURN: N_(
            "A corps is loaded or landed only in your own naval or land turn. Now: {phase}."
        ),
        MonthFault.ONLY_IN_NAVAL_TURN: N_(
            "Fleets move and attack only in your naval turn, from its prompt. Now: {phase}."
        ),
        MonthFault.ONLY_IN_ECONOMIC: N_(
            "Ships are built only in the economic phase of March, June, September and December. "
            "Now: {phase}."
        ),
        MonthFault.NOT_TO_RESERVE: N_("Ships never return to the reserve. Now: {phase}."),
        MonthFault.ONLY_IN_PORT: N_(
            "Ships leave the reserve only in a port, and “{place}” is not known as one. Name a new "
            "port as “Cork (port)”. Now: {phase}."
        ),
        MonthFault.CANNOT_DECLARE: N_(
            "War cannot be declared on {nation} in this political phase."
        ),
        MonthFault.NOT_AN_ENEMY: N_("Only an enemy can be sued for peace, and {nation} is none."),
        MonthFault.CANNOT_ALLY: N_(
            "An alliance with {nation} needs peace first. Sue for it in the same orders."
        ),
        MonthFault.NOT_AN_ALLY: N_(
            "That political order is only for an ally, and {nation} would not be one."
        ),
        MonthFault.CANNOT_FORGO: N_(
            "In the economic phase only Britain may forgo victory points: up to a third of its "
            "gain, to take as many from one enemy."
        ),
        MonthFault.HULKS_FIRST: N_("Put the ships to be built from hulks last: “2S 1f, hulks 1H”."),
    }
)
