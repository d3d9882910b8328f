"""The few letters that stand for a kind of unit, or an army, on a counter."""

from bot.i18n import N_
from rules.ccn.troops import Army, Kind

KINDS = {
    Kind.LINE: N_("LN"),
    Kind.LIGHT: N_("LT"),
    Kind.RIFLES: N_("RIF"),
    Kind.GRENZER: N_("GZ"),
    Kind.GRENADIER: N_("GR"),
    Kind.YOUNG_GUARD: N_("YG"),
    Kind.OLD_GUARD: N_("OG"),
    Kind.GUARD_LIGHT: N_("GLT"),
    Kind.GUARD_GRENADIER: N_("GGR"),
    Kind.RESERVE: N_("RES"),
    Kind.MILITIA: N_("MIL"),
    Kind.LIGHT_CAVALRY: N_("LC"),
    Kind.LANCER: N_("LAN"),
    Kind.MILITIA_LANCER: N_("ML"),
    Kind.COSSACK: N_("COS"),
    Kind.HEAVY_CAVALRY: N_("HC"),
    Kind.CUIRASSIER: N_("CU"),
    Kind.GUARD_LIGHT_CAVALRY: N_("GLC"),
    Kind.GUARD_HEAVY_CAVALRY: N_("GHC"),
    Kind.FOOT_ARTILLERY: N_("FA"),
    Kind.HORSE_ARTILLERY: N_("HA"),
    Kind.GUARD_FOOT_ARTILLERY: N_("GFA"),
    Kind.GUARD_HORSE_ARTILLERY: N_("GHA"),
}
ARMIES = {
    Army.FRENCH: N_("Fr"),
    Army.BRITISH: N_("Br"),
    Army.PORTUGUESE: N_("Po"),
    Army.SPANISH: N_("Sp"),
    Army.RUSSIAN: N_("Ru"),
    Army.AUSTRIAN: N_("Au"),
    Army.PRUSSIAN: N_("Pr"),
    Army.ALLIED: N_("DG"),
}
