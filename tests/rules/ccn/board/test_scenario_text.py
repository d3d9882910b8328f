from rules.ccn.board.country import Barrier
from rules.ccn.board.hexes import BY_LABEL as HEX
from rules.ccn.board.hexes import Direction
from rules.ccn.board.scenario_text.reader import parse_scenario
from rules.ccn.terrain import Terrain
from tests.rules.ccn.board.small_scenario import RIVER, SMALL


def read(text):
    scenario, problems = parse_scenario(text)
    assert not problems
    return scenario


def refused(text):
    scenario, problems = parse_scenario(text)
    assert scenario is None
    return problems


def test_french_gives_the_same_scenario():
    english = "Iron Will: 2\nobjective: F5+G5\nleader: C2\nworks: E3 W NW\nriver rules: no stop"
    french = """\
        TITRE : L'été - "1809" #2
        Bannieres : 3.
        premier joueur : blue
        retranchements : e3 no, o
        règles des rivières : sans arrêt
        [Sud]
        nom : Red
        général : c2
        cartes en main : 5
        volonté de fer : 2
        objectifs : g5 + f5
        Infanterie de ligne anglaise : c2 (4)
        Nord : Blue
        cartes : 4
        ligne francaise : c8
    """
    assert read(french) == read(SMALL + english)


def test_river_rules():
    ground = f"{SMALL}{RIVER}\nrugged hill: A1\nriver rules: all fordable, no dice"
    country = read(ground).field.country
    assert country.barriers == {HEX["A1"]: Barrier.RUGGED_HILL}
    assert country.at(HEX["G5"]) is Terrain.FORD
    assert (country.fords_stop, country.fords_take_dice) == (True, False)


def test_each_run_of_field_works_has_its_own_sides():
    assert read(SMALL + "field works: A1 B1 NE, C1 E").field.country.works == {
        HEX["A1"]: (Direction.NE,),
        HEX["B1"]: (Direction.NE,),
        HEX["C1"]: (Direction.E,),
    }


def test_guns_need_a_crossing_only_if_the_enemy_has_guns_too():
    text = f"{SMALL}{RIVER.replace('river', 'marsh')}\nBritish foot artillery: A1"
    assert read(text)
    assert refused(text.replace("French line", "French foot artillery"))
