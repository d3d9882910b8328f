"""The names and refusals of orders and markers."""

from bot.i18n import N_
from bot.message import Words
from rules.orders.faults import OrdersFault
from rules.orders.model.dispatch import Carriage, Happening
from rules.orders.model.orders import Detail, Task
from rules.orders.model.post import Doing
from rules.orders.model.roster import Arm, Formation, Level
from rules.orders.umpiring import Turnout

ARM_WORDS = Words(
    {
        Arm.INFANTRY: N_("infantry"),
        Arm.LIGHT_INFANTRY: N_("light infantry"),
        Arm.CAVALRY: N_("cavalry"),
        Arm.LIGHT_CAVALRY: N_("light cavalry"),
        Arm.ARTILLERY: N_("artillery"),
        Arm.HORSE_ARTILLERY: N_("horse artillery"),
        Arm.ENGINEERS: N_("engineers"),
    }
)
LEVEL_WORDS = Words(
    {
        Level.ARMY: N_("army"),
        Level.CORPS: N_("corps"),
        Level.DIVISION: N_("division"),
        Level.BRIGADE: N_("brigade"),
        Level.REGIMENT: N_("regiment"),
    }
)
FORMATION_WORDS = Words(
    {
        Formation.LINE: N_("in line"),
        Formation.COLUMN: N_("in column"),
        Formation.SQUARE: N_("in square"),
        Formation.SKIRMISH: N_("skirmishing"),
        Formation.DEPLOYED: N_("deployed"),
        Formation.LIMBERED: N_("limbered"),
    }
)
TASK_WORDS = Words(
    {
        Task.STRATEGY: N_("Strategic order"),
        Task.ATTACK: N_("Attack"),
        Task.SUPPORT: N_("Support"),
        Task.HOLD: N_("Hold"),
        Task.COVER: N_("Cover"),
        Task.DEFEND: N_("Defend"),
        Task.SKIRMISH: N_("Harass (foot)"),
        Task.RAID: N_("Harass (horse)"),
        Task.EXPLOIT: N_("Exploit"),
        Task.FIRE_SUPPORT: N_("Fire support"),
        Task.INTERDICT: N_("Interdict"),
        Task.NEUTRALISE: N_("Neutralise"),
        Task.STORM: N_("Attack (engineers)"),
        Task.SERVE_GUNS: N_("Support (engineers)"),
        Task.FORTIFY: N_("Defend (engineers)"),
    }
)
DETAIL_WORDS = Words(
    {
        Detail.PLAN: N_("The order"),
        Detail.DIRECTION: N_("Direction"),
        Detail.LIMIT: N_("As far as"),
        Detail.ZONE: N_("Zone, with its bounds"),
        Detail.POSITION: N_("Exact position"),
        Detail.ENEMY: N_("Enemy unit"),
        Detail.FRIEND: N_("Friendly unit"),
        Detail.FRIENDS: N_("Friendly unit or group"),
        Detail.BATTALION: N_("Battalion"),
        Detail.BATTERY: N_("Battery"),
    }
)
DOING_WORDS = Words(
    {
        Doing.FLIGHT: N_("In flight"),
        Doing.ROUT: N_("In rout"),
        Doing.RETREAT: N_("In retreat"),
        Doing.CHARGING_ON: N_("Charging on"),
        Doing.CHARGE: N_("Charge"),
        Doing.EVADE: N_("Evade"),
        Doing.MOVE: N_("Move"),
        Doing.FORM: N_("Change formation"),
        Doing.STILL_FORMING: N_("Still changing formation"),
        Doing.FALL_BACK: N_("Fall back"),
        Doing.FIRE: N_("Fire"),
        Doing.REST: N_("Rest"),
        Doing.NOTHING: N_("No marker"),
    }
)
TURNOUT_WORDS = Words(
    {
        Turnout.RETREAT: N_("retreats"),
        Turnout.ROUT: N_("routs"),
        Turnout.FLIGHT: N_("flees"),
        Turnout.STEADY: N_("steady"),
        Turnout.STILL_FORMING: N_("still changing formation"),
        Turnout.CHARGING_ON: N_("charging on"),
        Turnout.MOVED: N_("has moved"),
        Turnout.TIRED: N_("one more fatigue"),
        Turnout.RESTED: N_("one less fatigue"),
        Turnout.HIDDEN: N_("hidden"),
        Turnout.SEEN: N_("seen"),
        Turnout.DESTROYED: N_("destroyed"),
        Turnout.RESTORED: N_("back in the battle"),
        Turnout.FAILS_TEST: N_("fails its order test"),
        Turnout.PASSES_TEST: N_("passes its order test"),
        Turnout.DISORDERED: N_("in disorder"),
        Turnout.REFORMED: N_("back in good order"),
        Turnout.TESTS_MORALE: N_("must test morale"),
        Turnout.SPARED_TEST: N_("need not test morale"),
    }
)
CARRIAGE_WORDS = Words(
    {
        Carriage.OPENING: N_("opening order"),
        Carriage.AIDE: N_("by aide"),
        Carriage.IN_PERSON: N_("in person"),
        Carriage.VOICE: N_("by voice"),
    }
)
HAPPENING_WORDS = Words(
    {
        Happening.WRITTEN: N_("written by {who}"),
        Happening.SENT: N_("sent by {who}, to apply from turn {earliest} at the earliest"),
        Happening.RETIMED: N_("the umpire moved its arrival: turn {earliest} at the earliest"),
        Happening.LOST: N_("**its aide is lost**"),
        Happening.CAPTURED: N_("**its aide is captured**"),
        Happening.ARRIVED: N_("arrived at {who}"),
        Happening.PASSED: N_("test passed by {who}"),
        Happening.FAILED: N_("**test failed** by {who}, to be tried again"),
        Happening.ACTIVE: N_("**active** from turn {next} for {who}"),
        Happening.OVERTAKEN: N_("set aside by {who} for an order that outranks it"),
        Happening.CLAIMED: N_("its event is claimed for {who}"),
        Happening.CLAIM_REFUSED: N_("the umpire finds that its event has not happened"),
        Happening.SWITCHED: N_("**the alternative is active** from turn {next} for {who}"),
        Happening.WRITTEN_DOWN: N_("put in writing by {who}"),
        Happening.LAPSED: N_(
            "**lapsed** when its speaker left: the last written order stands for {who}"
        ),
    }
)
ORDERS_FAULT_WORDS = Words(
    {
        OrdersFault.NO_ARMY: N_("Each side needs an army first. Give it one with `/orders army`."),
        OrdersFault.NOT_YOUR_COMMAND: N_(
            "Those troops are not under your command. `/orders give` lists yours."
        ),
        OrdersFault.NOT_A_GENERAL: N_(
            "{typed} has no general. Name the army, a corps, a division or a brigade."
        ),
        OrdersFault.NO_GENERAL: N_(
            "You play no general who could send that letter. The umpire can give you one, with "
            "`/orders command`."
        ),
        OrdersFault.NOTHING_WRITTEN: N_("Write a few words, or add a picture."),
        OrdersFault.WRONG_ARM: N_(
            "Those troops cannot take the order “{task}”. Choose another order, or other troops."
        ),
        OrdersFault.DETAIL_MISSING: N_("This order needs “{detail}” filled in."),
        OrdersFault.NOT_ONE_UNIT: N_(
            "{typed} is a group, and this order must name a single unit. Pick one of its units."
        ),
        OrdersFault.NOT_INFANTRY: N_("{typed} is not an infantry battalion. Pick one that is."),
        OrdersFault.NOT_A_BATTERY: N_("{typed} is not a battery. Pick one that is."),
        OrdersFault.OWN_FRIEND: N_("{typed} cannot support or cover itself. Pick another unit."),
        OrdersFault.ONLY_OPENING_ALTERNATIVES: N_(
            "In this game only an opening order may have an alternative."
        ),
        OrdersFault.ALTERNATIVE_TRIGGER: N_(
            "An alternative needs either an event or a number of turns, and not both."
        ),
        OrdersFault.DISTANCES: N_(
            "That is too many distances. Give at most {legs}: one for each leg of the aide's ride."
        ),
        OrdersFault.UNREADABLE_PACES: N_(
            "Give a whole number of paces for each leg, with no thousands mark. Put a comma "
            "between legs: 1200, 300."
        ),
        OrdersFault.OVERTAKEN: N_(
            "The battle has moved on since that button was made, so nothing has changed. `/game "
            "status` shows where it stands."
        ),
        OrdersFault.NO_CHARGE_FOR_GUNS: N_("Artillery cannot charge"),
        OrdersFault.CANNOT_FALL_BACK: N_(
            "Only infantry in line and deployed artillery can fall back"
        ),
        OrdersFault.EXEMPT: N_("No marker is needed this turn"),
        OrdersFault.WRONG_FORMATION: N_("That is not a formation for their arm"),
        OrdersFault.LONG_INTENT: N_(
            "A target or destination can be at most {limit} characters. Shorten “{typed}…”."
        ),
        OrdersFault.NOTHING_TO_AIM: N_(
            "First give them a marker that moves or fires. It can then take a target."
        ),
        OrdersFault.MORE_THAN_LOST: N_(
            "A + takes casualties back, and {unit} has only {lost} on record."
        ),
        OrdersFault.NO_TEST_DUE: N_(
            "That test has been rolled, or is no longer due. `/orders desk` has the results."
        ),
        OrdersFault.ASKED_ALREADY: N_(
            "Markers are being placed. Commands can change hands after the reveal."
        ),
        OrdersFault.UNFINISHED_ENTRY: N_(
            "In “{typed}” I need some units and one thing for them to do. Put a semicolon (;) "
            "before the next units."
        ),
        OrdersFault.DOUBTFUL_NAME: N_("What did you mean by “{typed}”?"),
        OrdersFault.NOT_YOUR_SIDE: N_(
            "Only that side's players and a neutral umpire can see its army and orders."
        ),
        OrdersFault.NOT_STAFF: N_(
            "The commander-in-chief can change the army until the battle begins. After that, "
            "only the umpire can."
        ),
        OrdersFault.NOT_UMPIRE: N_(
            "That is for this game's umpire, who must never have had a seat in it."
        ),
        OrdersFault.NAMELESS: N_("A name needs a letter or a digit."),
        OrdersFault.WRONG_LEVEL: N_(
            "A group must be under a larger one, such as a brigade under a division."
        ),
        OrdersFault.TOO_LARGE: N_("An army can have at most {limit} units and groups."),
        OrdersFault.TOO_MANY_DROPPED: N_(
            "New lists can drop at most {limit} units and groups from an army in one game."
        ),
        OrdersFault.LOCKED: N_("Your markers are locked. Unlock them to change one."),
        OrdersFault.NONE_PICKED: N_("Pick the units first."),
    }
)
