"""The land game's names."""

from bot.features.empires.words import NATION_WORDS
from bot.i18n import N_, NC_
from bot.message import Words
from rules.land import Chit, Terrain
from rules.land.combat.rolls import Cause
from rules.land.countries import Country
from rules.land.sheets import Sheet
from rules.land.troops import Arm

COUNTRY_WORDS = Words(
    {Country(nation.value): word for nation, word in NATION_WORDS.by_member.items()}
    | {
        Country.ALGERIA: N_("Algeria"),
        Country.BADEN: N_("Baden"),
        Country.BAVARIA: N_("Bavaria"),
        Country.CYRENAICA: N_("Cyrenaica"),
        Country.EGYPT: N_("Egypt"),
        Country.HANOVER: N_("Hanover"),
        Country.HESSE: N_("Hesse"),
        Country.LOMBARDY: N_("Lombardy"),
        Country.MOROCCO: N_("Morocco"),
        Country.PIEDMONT: N_("Piedmont"),
        Country.POLAND: N_("Poland"),
        Country.SAXONY: N_("Saxony"),
        Country.SYRIA: N_("Syria"),
        Country.TRIPOLITANIA: N_("Tripolitania"),
        Country.TUNISIA: N_("Tunisia"),
        Country.VENETIA: N_("Venetia"),
        Country.WURTTEMBERG: N_("Württemberg"),
    }
)
ARM_WORDS = Words(
    {
        Arm.MILITIA: N_("militia"),
        Arm.GUERRILLAS: N_("guerrillas"),
        Arm.FEUDAL_INFANTRY: N_("feudal infantry"),
        Arm.INFANTRY: N_("infantry"),
        Arm.COSSACKS: N_("cossacks"),
        Arm.FEUDAL_CAVALRY: N_("feudal cavalry"),
        Arm.REGULAR_CAVALRY: N_("cavalry"),
        Arm.ARTILLERY: N_("artillery"),
        Arm.GUARD: N_("guard"),
    }
)
CHIT_WORDS = Words(
    {
        Chit.OUTFLANK: N_("Outflank"),
        Chit.ASSAULT: N_("Assault"),
        Chit.ESCALATED_ASSAULT: N_("Escalated Assault"),
        Chit.ECHELON: N_("Echelon"),
        Chit.PROBE: N_("Probe"),
        Chit.COUNTERATTACK: N_("Counterattack"),
        Chit.ESCALATED_COUNTERATTACK: N_("Escalated Counterattack"),
        Chit.CORDON: N_("Cordon"),
        Chit.WITHDRAW: NC_("chit", "Withdraw"),
        Chit.DEFEND: NC_("chit", "Defend"),
    }
)
TERRAIN_WORDS = Words(
    {
        Terrain.CLEAR: N_("clear ground"),
        Terrain.FOREST: N_("forest"),
        Terrain.MOUNTAIN: N_("mountain"),
        Terrain.DESERT: N_("desert"),
        Terrain.MARSH: N_("marsh"),
    }
)
CAUSE_WORDS = Words(
    {
        Cause.LEADER: N_("leaders"),
        Cause.CAVALRY: N_("cavalry"),
        Cause.NATION: N_("Austrian cordon"),
        Cause.CAP: N_("over the cap"),
        Cause.ENEMY_CHIT: N_("the enemy's chit"),
        Cause.LAST_ROUND: N_("last round"),
        Cause.TERRAIN: N_("terrain"),
    }
)
SHEET_WORDS = Words(
    {
        Sheet.CHIT_MATRIX: N_("Chit matrix"),
        Sheet.COMBAT_CHART: N_("Combat chart"),
        Sheet.COMMANDER_CHART: N_("Commander chart"),
        Sheet.MORALE: N_("National morale"),
        Sheet.PURSUIT_CLASS: N_("Pursuit classes"),
        Sheet.PURSUIT_PERCENT: N_("Pursuit chart"),
    }
)
