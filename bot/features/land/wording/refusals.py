"""Why a force or its orders are refused. Each names the rule."""

from bot.i18n import N_
from bot.message import Words
from rules.land.faults import LandFault
from rules.land.group_text import GroupFault

LAND_FAULT_WORDS = Words(
    {
        LandFault.TROOPS_TOO_LONG: N_("Troops can take at most {limit} characters to write."),
        LandFault.TROOPS_UNREADABLE: N_(
            "I cannot read “{typed}” as troops. Give a whole number for each type, as in “18 "
            "infantry, 4 cavalry, 2 militia, 3 guard”."
        ),
        LandFault.ALLY_UNNAMED: N_(
            "Whose is “{typed}”? Name each ally, as in “18 infantry; Bavaria 6 infantry”."
        ),
        LandFault.NO_TROOPS: N_("Give at least one factor, as in “18 infantry, 4 cavalry”."),
        LandFault.ONLY_ARTILLERY: N_("A side needs a factor other than artillery."),
        LandFault.TOO_MANY_FACTORS: N_("A side can have at most {limit} factors."),
        LandFault.CORPS_OUT_OF_RANGE: N_("A side has from 1 to {limit} corps."),
        LandFault.LEADER_UNREADABLE: N_(
            "I cannot read “{typed}” as a leader. Give his strategy, tactics and limit of corps, "
            "as in Napoleon 556A."
        ),
        LandFault.LEADER_NAME_TOO_LONG: N_("A leader's name has at most {limit} characters."),
        LandFault.RATING_OUT_OF_RANGE: N_("Strategy and tactics are each from 0 to 5."),
        LandFault.NO_CORPS_LIMIT: N_("A leader's limit is from 1 to 9 corps."),
        LandFault.NO_SUCH_DAY: N_("A battle begins on day 1."),
        LandFault.NOT_AN_ATTACKERS_CHIT: N_("{chit} is not one of the attacker's chits."),
        LandFault.NOT_A_DEFENDERS_CHIT: N_("{chit} is not one of the defender's chits."),
        LandFault.OUTFLANK_NEEDS_LEADER: N_("Outflank needs a leader."),
        LandFault.OUTFLANK_NEEDS_CORPS: N_("Outflank needs at least two corps."),
        LandFault.FLANK_WITHOUT_OUTFLANK: N_("Only Outflank has a flank force. Leave it empty."),
        LandFault.FLANK_EMPTY: N_("Outflank needs a flank force of at least one factor."),
        LandFault.FLANK_NOT_IN_FORCE: N_("The flank force must be a part of your troops."),
        LandFault.FLANK_LEAVES_COSSACKS: N_("The flank force must take all your cossacks."),
        LandFault.FLANK_TOO_SLOW: N_("Artillery and guerrillas cannot join the flank force."),
        LandFault.FLANK_LEAVES_NOBODY: N_(
            "The flank force must leave behind a factor other than artillery."
        ),
        LandFault.GUARD_NOT_IN_PLAY: N_("The house rules do not let the guard be committed."),
        LandFault.GUARD_CANNOT_BE_COMMITTED: N_("{nation} cannot commit its guard."),
        LandFault.GUARD_SHIFT_OUT_OF_RANGE: N_(
            "{nation} cannot commit its guard for that shift. Its greatest is {limit}."
        ),
        LandFault.NO_SUCH_ROUND: N_("A day has rounds 1 to 3."),
        LandFault.TOO_MANY_GROUPS: N_("At most {limit} groups can reinforce a side."),
        LandFault.TOO_MANY_FOR_ODDS: N_(
            "I work out the odds for at most {limit} factors a side, with up to {guns} of "
            "artillery and {groups} groups of reinforcements."
        ),
        LandFault.TOO_INTRICATE_FOR_ODDS: N_(
            "That battle can go too many ways for exact odds. Try it with fewer factors, less "
            "artillery or fewer reinforcements."
        ),
    }
)
GROUP_FAULT_WORDS = Words(
    {
        GroupFault.NO_STRATEGY: N_(
            "“{typed}” needs its leader's strategy rating, which decides whether it arrives. Write "
            "“9 infantry, strategy 2”."
        )
    }
)
