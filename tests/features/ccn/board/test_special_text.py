"""Special rules as a scenario's author writes them, and as its players read them."""

import re

import pytest

from bot.features.ccn.board.words import terms_text
from bot.i18n import speaking
from rules.ccn.board.hexes import BY_LABEL
from tests.features.ccn.board.test_scenarios import DOCS, read, refused
from tests.rules.ccn.board.small_scenario import ADDED, SMALL

ENGLISH = """
notes: Hold the *road*.
notes: Night falls.
place: Orlac Ridge F3 G3
river: D5 E5
ford: H5
river rules: no dice
river rules: D5, fordable, no stop
river rules: H5 usual
impetuous cavalry: British
British light cavalry: J2
Russian line: D2 E2
leader: C2 (St. Clair, Jr) G1
objective: F3+G3+H3, majority, worth 2, at once
objective: A7+B7 (any, permanent)
objective: C8, cleared, sudden death
objective: C2, begins scored
exit: C9 D9, cavalry, worth 1, 0, 2
prize: artillery, worth 2
squares: D2
strongpoints: F3
guerrillas: 0
Mother Russia: no Cossacks
"""
FRENCH = """
notes : Hold the *road*.
remarque : Night falls.
lieu : Orlac Ridge = f3, g3
rivière : D5 E5
gué : H5
règles des rivières : sans malus
règles des rivières : d5 guéable, sans arrêt
règles des rivières : H5, ordinaire
cavalerie impétueuse : anglaise
cavalerie légère anglaise : J2
ligne russe : D2 E2
général : c2(St. Clair, Jr), G1
objectif : F3 + G3 + H3, immédiat, vaut 2, majorité
objectif : A7+B7, au moins un, définitif
objectif : C8 dégagé, mort subite.
objectif : C2, acquis au départ
sortie : D9 C9, vaut 1 0 2, cavalerie
prime : artillerie, vaut 2
carrés : D2
points d’appui : F3
guérilla : 0
Mère Russie : sans cosaques
"""


def test_the_terms_state_every_rule():
    terms = re.sub(r"(?m)^-# (• )?|\S\xa0(?=Red|Blue)", "", terms_text(read(SMALL + ENGLISH)))
    assert terms.splitlines() == [
        "First turn: Blue. Banners to win: 3. Cards in hand: Red 5, Blue 4",
        "2 banners for Red while it holds more of Orlac Ridge (F3, G3) and H3 than the enemy. "
        "This counts at once.",
        "1 banner for Red, kept for good, once it holds at least one of A7 and B7. "
        "This counts as its turn begins.",
        "Victory for Red if no enemy unit is in C8. This counts as its turn begins.",
        "1 banner for Red while it holds C2. This counts as its turn begins. It begins scored.",
        "Red may move cavalry units off the board from C9 and D9: "
        "1 and 0 for the first 2 in turn, then 2 banners each.",
        "For enemy artillery units destroyed, Red wins 2 banners each.",
        "Red begins in square at D2, with cards tied up as usual.",
        "Impetuous cavalry (British): it must take the ground that it wins, and after its first "
        "melee ride a hex further towards the enemy's edge.",
        "Guerrillas for Red. Counters at the start: 0. Spending one cancels the card that the "
        "enemy has just played, unless he rolls a sabre. A Scout card can gain one.",
        "Mother Russia roll: before the deal, Red rolls 5 dice for fourth blocks and field works.",
        "Red may ignore one more flag in Orlac Ridge (F3).",
        "A ford costs no dice.",
        "At D5, the ford does not end a move.",
        "At H5, the ford ends a move and costs dice, as usual.",
        "Places: Orlac Ridge (F3, G3)",
        "Leaders: St. Clair, Jr (C2)",
    ]


def test_french_gives_the_same_scenario_and_terms_of_its_own():
    scenario = read(SMALL + FRENCH)
    assert scenario == read(SMALL + ENGLISH)
    assert scenario.notes == "Hold the *road*.\nNight falls."
    assert list(scenario.field.country.barriers) == [BY_LABEL["E5"]]
    with speaking("fr"):
        assert "peut faire sortir des unités de cavalerie du plateau" in terms_text(scenario)


def test_only_an_objective_at_once_begins_scored_unasked():
    field = read(f"{SMALL}objective: C2\nobjective: C2, at once\nobjective: C3, at once").field
    assert [each.scored for each in field.objectives] == [False, True, False]


def test_the_manuals_special_rules_can_be_added_to_its_example():
    example, *added = re.findall(r"```text(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)
    assert read("".join([example, *added])).field.exits


@pytest.mark.parametrize(
    ("added", "says"),
    [
        ("objective: A1+B1, majorty", "Did you mean “majority”?"),
        ("objective: A1, soon", "After an objective's hexes"),
        ("objective: A1 majority", "joined by +"),
        ("objective: A1+B1, any, cleared", "contradict"),
        ("objective: A1, worth 2, sudden death", "contradict"),
        ("objective: A1, worth 0", "from 1 to 20"),
        ("objective: A1, worth 1 2", "from 1 to 20"),
        ("objective: A1, worth", "numbers after"),
        ("objective: at once", "List the hexes"),
        ("objective: A1, begins scored", "only if the set-up"),
        ("exit: D5", "not on the edge"),
        ("exit: A9, worth 21", "from 0 to 20"),
        ("exit: A9, hussars", "“infantry”, “cavalry” or"),
        ("river: A9\nexit: A9", "impassable"),
        ("prize: cavalry", "arm and its worth"),
        ("prize: cavalery, worth 2", "Did you mean"),
        ("prize: cavalry, worth 2\nprize: cavalry, worth 1", "that arm already"),
        ("squares: C8", "no infantry in C8"),
        ("town: C2\nsquares: C2", "town"),
        ("British line: A1 B1 C1\nsquares: A1 B1 C1 C2", "Too many squares"),
        ("impetuous cavalry: British", "has cavalry on the board"),
        ("impetuous cavalry:", "has cavalry on the board"),
        ("guerrillas: 7", "from 0 to 6"),
        ("north\nguerrillas: 1\nsouth\nguerrillas: 1", "Only one side"),
        ("Mother Russia: yes", "needs a Russian unit"),
        ("Russian line: A1\nMother Russia: maybe", "Give “yes”"),
        ("river: D5\nriver rules: D5 no stop", "not a ford"),
        ("ford: D5\nriver rules: D5", "The river rules are"),
        ("strongpoints: Z1", "not a hex"),
        ("place: Orlac", "name and then its hexes"),
        ("place: D5 Orlac", "name and then its hexes"),
        (f"place: {'x' * 25} D5", "1 to 24"),
        ("place: Orlac D5\nplace: Brede D5", "another name"),
        ("leader: C2 (Picton", "in brackets"),
        ("British line: A1 (Picton)", "not a hex"),
        (f"notes: {'x' * 801}", "at most 800"),
    ],
    ids=lambda each: each[:40],
)
def test_an_error_has_its_line(added, says):
    ((line, text),) = refused(SMALL + added)
    assert line == ADDED + added.count("\n")
    assert says in text
