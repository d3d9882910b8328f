"""The names of the sides, the nations and the places, and how morale is written."""

from bot.i18n import N_, _
from bot.message import Words, small
from rules.empires.nations import Nation
from rules.sides import Side

SIDE_WORDS = Words({Side.ATTACKER: N_("attacker"), Side.DEFENDER: N_("defender")})
NATION_WORDS = Words(
    {
        Nation.BRITAIN: N_("Britain"),
        Nation.FRANCE: N_("France"),
        Nation.SPAIN: N_("Spain"),
        Nation.RUSSIA: N_("Russia"),
        Nation.TURKEY: N_("Turkey"),
        Nation.AUSTRIA: N_("Austria"),
        Nation.PRUSSIA: N_("Prussia"),
        Nation.SWEDEN: N_("Sweden"),
        Nation.DENMARK: N_("Denmark"),
        Nation.NAPLES: N_("Naples"),
        Nation.PORTUGAL: N_("Portugal"),
        Nation.HOLLAND: N_("Holland"),
    }
)


def tenths(morale: int) -> str:
    return _("{whole}.{tenth}", whole=morale // 10, tenth=morale % 10)


def club_note(is_clubs: bool) -> str:
    return small(_("The club's own sheets are in use.")) if is_clubs else ""


def chit_heading() -> str:
    meaning = _("It is your secret tactic. The two chits decide how hard each side hits.")
    return "\n".join([_("### Pick your chit"), small(meaning)])


def box_name(port: str) -> str:
    return _("off {port}", port=port)


def label_name(label: str) -> str:
    """Name a fleet's place in the reader's language. It is not escaped."""
    port = label.removeprefix("off ")
    return label if port == label else box_name(port)
