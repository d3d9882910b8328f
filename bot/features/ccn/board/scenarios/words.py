"""What can be wrong with a scenario, in words."""

from bot.i18n import N_
from bot.message import Words
from rules.ccn.board.scenario_text.faults import Expected, Required, ScenarioFault

SCENARIO_FAULT_WORDS = Words(
    {
        ScenarioFault.MISSPELT: N_("I don't know “{typed}”. Did you mean “{word}”?"),
        ScenarioFault.UNKNOWN_WORD: N_("I don't know “{typed}”. {advice}"),
        ScenarioFault.NO_COLON: N_("Put a colon after “{typed}”."),
        ScenarioFault.JSON: N_(
            "This is JSON. A scenario is plain text, with lines such as “banners: 5”."
        ),
        ScenarioFault.LINE_MISSING: N_("Add a line such as “{line}”."),
        ScenarioFault.LINE_REPEATED: N_("Line {n} gives this already."),
        ScenarioFault.OUTSIDE_A_SIDE: N_(
            "This belongs to a side. Put it below “south” or “north”."
        ),
        ScenarioFault.SIDE_MISSING: N_(
            "Each side needs a section: one headed “south”, and one headed “north”."
        ),
        ScenarioFault.SAME_NAMES: N_("The two sides need different names."),
        ScenarioFault.BAD_NAME: N_("Give a name of 1 to {most} characters after the colon."),
        ScenarioFault.BAD_NUMBER: N_("Give a whole number from {least} to {most}."),
        ScenarioFault.NO_HEXES: N_("List the hexes after a colon, as in “forest: C3 D4”."),
        ScenarioFault.NOT_A_HEX: N_(
            "“{typed}” is not a hex. Odd rows run from A to M, and even rows from A to L, "
            "between A1 and M9."
        ),
        ScenarioFault.IMPASSABLE: N_("{hex} is impassable, so nothing can be there."),
        ScenarioFault.TWO_TERRAINS: N_("{hex} has other terrain already."),
        ScenarioFault.WORKS_INCOMPLETE: N_(
            "Give hexes, then their protected sides, as in “field works: E3 NW NE”."
        ),
        ScenarioFault.NO_UNIT: N_("This side needs a unit, such as “French line: C2”."),
        ScenarioFault.NO_ARMY: N_("Name the unit's army too, as in “French line”."),
        ScenarioFault.LEADER_WITH_BLOCKS: N_("A leader has no blocks to count. Give only his hex."),
        ScenarioFault.TOO_MANY_PIECES: N_("A side can have at most {most} units and leaders."),
        ScenarioFault.HEX_TAKEN: N_("{hex} is taken already, on line {n}."),
        ScenarioFault.OBJECTIVE_REPEATED: N_("This side has that objective already."),
        ScenarioFault.WON_AT_START: N_("A side begins on enough objectives to win without moving."),
        ScenarioFault.CUT_OFF: N_(
            "The unit at {hex} and the enemy at {other} can never reach each other. "
            "Leave a way between them, such as a bridge."
        ),
        ScenarioFault.BAD_SCALE: N_("Give 1 to {most} numbers after “worth”, as in “worth 2”."),
        ScenarioFault.TERMS_CLASH: N_("Two of this line's terms contradict each other."),
        ScenarioFault.NEEDS_A_GROUP: N_(
            "“any” and “majority” need hexes joined by +, as in “F3+G3+H3”."
        ),
        ScenarioFault.NOT_MET_AT_START: N_(
            "An objective can begin scored only if the set-up meets it."
        ),
        ScenarioFault.NOT_ON_EDGE: N_("{hex} is not on the edge, so it cannot be an exit."),
        ScenarioFault.PRIZE_INCOMPLETE: N_(
            "Give an enemy arm and its worth, as in “prize: artillery, worth 2”."
        ),
        ScenarioFault.PRIZE_REPEATED: N_("This side has a prize for that arm already."),
        ScenarioFault.NO_INFANTRY: N_("This side has no infantry in {hex} to form square."),
        ScenarioFault.TOO_MANY_SQUARES: N_(
            "Too many squares. A side may have {most}, if they leave it {left} cards in hand, "
            "and a battalion mass for each of its cards."
        ),
        ScenarioFault.NO_SUCH_CAVALRY: N_(
            "Name an army that has cavalry on the board, as in “impetuous cavalry: British”."
        ),
        ScenarioFault.ONE_SIDE_ONLY: N_("Only one side can have this rule."),
        ScenarioFault.NO_RUSSIANS: N_("The Mother Russia roll needs a Russian unit on this side."),
        ScenarioFault.NOT_A_FORD: N_("{hex} is not a ford, so it can have no river rules."),
        ScenarioFault.PLACE_INCOMPLETE: N_(
            "Give a name and then its hexes, as in “place: Old Mill D5”."
        ),
        ScenarioFault.NAMED_TWICE: N_("{hex} has another name already."),
        ScenarioFault.BAD_LEADER_NAME: N_(
            "Put a name of 1 to {most} characters in brackets, as in “leader: G3 (Picton)”."
        ),
        ScenarioFault.NOTES_TOO_LONG: N_("The notes can have at most {most} characters in all."),
    }
)
EXPECTED_WORDS = Words(
    {
        Expected.KEY: N_(
            "A line names a setting, terrain or unit before a colon, as in “forest: C3 D4”."
        ),
        Expected.HEADING: N_("A side's heading is “south” or “north”."),
        Expected.SIDE: N_("The first player is “south”, “north” or a side's name."),
        Expected.DIRECTION: N_("The sides of a hex are NE, E, SE, SW, W and NW."),
        Expected.RIVER_RULE: N_(
            "The river rules are “all fordable”, “no stop” and “no dice”, with commas between."
        ),
        Expected.OBJECTIVE_TERM: N_(
            "After an objective's hexes come any of “worth 2”, “sudden death”, “any”, “majority”, "
            "“cleared”, “at once”, “permanent” and “begins scored”, with commas between."
        ),
        Expected.ARM_OR_WORTH: N_(
            "Give “infantry”, “cavalry” or “artillery”, and a worth such as “worth 1 2”, "
            "with a comma between."
        ),
        Expected.RUSSIA_TERM: N_(
            "Give “yes”, or “no Cossacks”, “no field works” or both, with a comma between."
        ),
    }
)
EXAMPLE_LINES = Words(
    {
        Required.TITLE: N_("title: The Old Mill"),
        Required.BANNERS: N_("banners: 5"),
        Required.FIRST: N_("first: south"),
        Required.NAME: N_("name: French"),
        Required.CARDS: N_("cards: 5"),
    }
)
