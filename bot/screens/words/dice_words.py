"""The names and refusals of dice, which every game uses."""

from bot.i18n import N_
from bot.message import Words
from rules.dice.audit import Flaw
from rules.dice.faces import Symbol
from rules.dice.faults import DiceFault
from rules.dice.source import Stream

STREAM_WORDS = Words({Stream.OPEN: N_("Open dice"), Stream.HIDDEN: N_("Hidden dice")})
SYMBOL_WORDS = Words(
    {
        Symbol.INFANTRY: N_("infantry"),
        Symbol.CAVALRY: N_("cavalry"),
        Symbol.ARTILLERY: N_("artillery"),
        Symbol.FLAG: N_("flag"),
        Symbol.SABRE: N_("sabre"),
    }
)
DICE_FAULT_WORDS = Words(
    {
        DiceFault.UNEXPECTED: N_(
            "I don't understand “{rest}”, at character {position}. If it is a reason, put # "
            "before it, as in 2d6+1 # morale."
        ),
        DiceFault.UNFINISHED: N_(
            "“{typed}” stops too soon: something is missing at character {position}."
        ),
        DiceFault.NO_DICE: N_("Each roll needs dice, as in 2d6+1."),
        DiceFault.TOO_LONG: N_("The notation can be at most {limit} characters."),
        DiceFault.TOO_MANY_DICE: N_("One request can roll at most {limit} dice."),
        DiceFault.TOO_MANY_SIDES: N_("A die can have at most {limit} sides."),
        DiceFault.TOO_DEEP: N_("Brackets can nest at most {limit} deep."),
        DiceFault.ZERO: N_("Dice, sides and repeats must be at least 1, as in 1d6."),
        DiceFault.ENDLESS: N_("A one-sided die would explode for ever. Leave out the !."),
        DiceFault.SUFFIX_TWICE: N_(
            "Dice can have one each of r, !, k or d, and t, as in 4d6r1kh3."
        ),
        DiceFault.D66_SUFFIX: N_(
            "A d66 is two dice, so it cannot explode or be re-rolled. Write its dice apart, as in "
            "1d6r1*10+1d6r1."
        ),
        DiceFault.SYMBOLS_ALONE: N_(
            "Symbols take no arithmetic or suffix. Write them alone, as in 5cc, or 3cc; 1d6."
        ),
        DiceFault.CANNOT_KEEP: N_(
            "Of {dice} dice you must keep between 1 and {dice}, as in 4d6kh3."
        ),
        DiceFault.NEVER_SHOWS: N_(
            "A {die} never shows {face}. Name one of its faces, as in 4d6r1."
        ),
        DiceFault.SUM_OR_COUNT: N_(
            "That could test the sum or count the dice. For the sum, use brackets: "
            "{sum}. To count the dice, use t: {count}."
        ),
        DiceFault.DIVISOR: N_("Divide by a whole number of at least 1, as in 2d6/2."),
        DiceFault.NOTHING_TO_COUNT: N_(
            "A t counts dice, so it goes straight after them, as in 4d6 t<=2. To test a sum, "
            "leave it out."
        ),
        DiceFault.AFTER_TARGET: N_(
            "Arithmetic after a target could change the target, the dice or the hits. Write the "
            "final target, as in 6d6 4+, or add to the hits, as in (6d6 5+)+1."
        ),
        DiceFault.SPARE_FACES: N_("That roll takes {needed} dice, and you gave {given}."),
        DiceFault.OUT_OF_DICE: N_("More dice are needed than were given."),
        DiceFault.NO_SUCH_FACE: N_("A {die} cannot show {face}."),
        DiceFault.ODDS_TOO_LONG: N_(
            "Exact odds for that would take more than my limit of {millions} million steps. Try "
            "fewer dice, sides or rolls: 1000d6, 50d100, 30d6! and 40d10kh20 each fit."
        ),
        DiceFault.ODDS_TOO_HIGH: N_(
            "I work out odds only for totals between −{limit} and {limit}."
        ),
        DiceFault.REASON_TOO_LONG: N_("A reason can be at most {limit} characters."),
    }
)
FLAW_WORDS = Words(
    {
        Flaw.WRONG_SECRET: N_("The secret given for {commitment} does not have that hash."),
        Flaw.GAP: N_("Roll {number} is missing or out of order."),
        Flaw.WRONG_SEAL: N_("Roll {number} is not under the secret that was in force."),
        Flaw.WRONG_LABEL: N_("The roller or the reason of roll {number} has been changed."),
        Flaw.WRONG_FACES: N_("The faces of roll {number} do not follow from the secret."),
        Flaw.WRONG_HEAD: N_(
            "The rolls do not add up to the length and head that the record states."
        ),
    }
)
