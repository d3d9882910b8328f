"""Starting squares, and the Mother Russia roll."""

import pytest

from rules.ccn.board.hexes import BY_LABEL, SOUTH, Direction
from rules.ccn.board.play.mother_russia import Reinforce, Spending
from rules.ccn.board.play.turn import Deal
from rules.ccn.board.reinforcement import Aid, Levy, Reinforcement
from rules.ccn.board.scenario_text.reader import parse_scenario
from rules.dice.faces import BATTLE, Symbol
from rules.dice.pool import Roll
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once, listed_dice
from rules.table import Interval
from tests.harness.ccn import sides
from tests.rules.ccn.board.drawing import labels
from tests.rules.ccn.board.scripted_turn import PARTIES, Played
from tests.rules.ccn.board.small_scenario import SMALL

RUSSIANS = SMALL.replace("British line: C2", "Russian line: A1\n")
ARMY = """
Russian line: C1 D1(2)
Russian light infantry: E1
Russian grenadiers: F1
Russian horse artillery: G1
Russian light cavalry: H1
"""


def read(text):
    scenario, problems = parse_scenario(text)
    assert not problems
    return scenario


class Dealing(ScriptedTable):
    def __init__(self, text, dice="", answer=lambda question: question.defaults()[0]):
        super().__init__(listed_dice(sides(dice)), answer)
        result = at_once(Deal(read(text), PARTIES, None).play(self))
        if dice:
            self.state, muster = at_once(result.follow(Interval(self), None))
            assert self.state.pack.hands == ((), ())
            result = at_once(muster.play(self))
        self.contest = result.contest

    async def roll(self, key, dice, by, *, why=None, hidden=False):
        return Roll((1,), 0) if hidden else await super().roll(key, dice, by)


def levy(faces, more=ARMY, rule="yes"):
    scenario = read(f"{RUSSIANS}{more}\nMother Russia: {rule}")
    rolled = tuple(Symbol(BATTLE.faces[side - 1]) for side in sides(faces))
    return Levy(scenario.mother_russia, scenario.field, rolled)


def offered(levy):
    places = {aid: {each.place for each in levy.offers() if each.aid is aid} for aid in Aid}
    return {aid: labels(each) for aid, each in places.items() if each}


def bought(aid, place, *facing):
    return Reinforcement(aid, BY_LABEL[place], facing)


def test_each_starting_square_ties_up_a_card_but_a_battalion_mass_does_not():
    pack = Dealing(f"{SMALL}British line: D2\nAustrian line: E2\nsquares: C2 D2 E2").contest.pack
    assert (labels(pack.aside), len(pack.hands[SOUTH]), pack.owned_by(SOUTH)) == ("C2 D2", 3, 5)


def test_what_each_face_buys():
    assert offered(levy("I")) == {Aid.LINE: "A1 C1"}
    assert offered(levy("A")) == {Aid.BATTERY: "G1"}
    assert offered(levy("S")) == {Aid.WORKS: "A1 C1 D1 E1 F1 G1"}
    assert offered(levy("C", "")) == {Aid.COSSACKS: "A2 B1"}
    assert offered(levy("F")) == offered(levy("IASC")) | {Aid.LIGHT: "E1"}


def test_a_scenario_may_void_sabres_and_cavalry_for_flags_too():
    assert set(offered(levy("CSF", "", "no Cossacks"))) == {Aid.LINE, Aid.WORKS}
    assert set(offered(levy("CSF", "", "no Cossacks, no field works"))) == {Aid.LINE}


def test_a_unit_gains_one_block_at_most_and_a_flag_is_spent_last():
    spent = levy("FII").taking(bought(Aid.LINE, "A1"))
    assert spent.faces == (Symbol.FLAG, Symbol.INFANTRY)
    with pytest.raises(Illegal):
        spent.taking(bought(Aid.LINE, "A1"))


def test_rally_can_restore_a_fourth_block_and_a_fourth_gun_adds_no_die():
    field = levy("IA").taking(bought(Aid.LINE, "A1")).taking(bought(Aid.BATTERY, "G1")).field
    line, guns = (field.blocks[BY_LABEL[each]] for each in ("A1", "G1"))
    hurt = field.placing({BY_LABEL["A1"]: line.changed(blocks=3)})
    assert Played(hurt, "rally", dice="I").contest.field.blocks[BY_LABEL["A1"]].unit.blocks == 4

    def dice(blocks):
        near = field.placing({BY_LABEL["C7"]: guns.changed(blocks=blocks)})
        return Played(near, script="order C7, C7xC8").dice[0]

    assert (guns.unit.blocks, dice(4)) == (4, dice(3))


def test_cossacks_need_a_free_hex_beside_a_unit_of_the_set_up():
    assert offered(levy("CC", "").taking(bought(Aid.COSSACKS, "B1"))) == {Aid.COSSACKS: "A2"}
    assert offered(levy("C", "river: B1")) == {Aid.COSSACKS: "A2"}
    assert offered(levy("C", "north\nleader: B1\nsouth")) == {Aid.COSSACKS: "A2"}
    assert offered(levy("C", "objective: B1, sudden death")) == {Aid.COSSACKS: "A2"}
    joined = levy("C", "leader: B1 (Platov)").taking(bought(Aid.COSSACKS, "B1")).field
    block = joined.blocks[BY_LABEL["B1"]]
    assert (block.unit.blocks, block.unit.leader, block.leader_name) == (2, True, "Platov")


def test_works_cover_two_adjoining_sides_and_leave_the_terrain():
    start = levy("SS", f"{ARMY}forest: A1\nmarsh: C1\nwalled farm: D1\nworks: E1 NE")
    assert offered(start) == {Aid.WORKS: "A1 F1 G1"}
    with pytest.raises(Illegal):
        start.taking(bought(Aid.WORKS, "A1", Direction.NW, Direction.E))
    dug = start.taking(bought(Aid.WORKS, "A1", Direction.NW, Direction.NE))
    assert dug.field.country.works[BY_LABEL["A1"]] == (Direction.NE, Direction.NW)
    assert dug.field.country.terrain == start.field.country.terrain
    assert offered(dug) == {Aid.WORKS: "F1 G1"}


def test_a_die_is_rolled_for_each_card_before_the_deal_and_the_default_spends_them_all():
    contest = Dealing(f"{RUSSIANS}{ARMY}Mother Russia", "IACSF").contest
    blocks = sum(block.unit.blocks for block in contest.field.of(SOUTH).values())
    assert (blocks, len(contest.field.country.works)) == (22 + 1 + 1 + 2 + 1, 1)
    assert len(contest.pack.hands[SOUTH]) == 5


def test_results_may_be_wasted_and_useless_ones_are_not_asked_about():
    text = f"{RUSSIANS}Mother Russia: yes"
    assert Dealing(text, "IACSF", lambda _question: Spending()).contest.field == read(text).field
    assert Dealing(text, "AAAAA", pytest.fail).contest.field == read(text).field


def test_an_answer_that_overspends_is_refused():
    both = Spending((bought(Aid.LINE, "A1"), bought(Aid.LINE, "C1")))
    Reinforce(PARTIES[SOUTH], levy("II")).check(both)
    with pytest.raises(Illegal):
        Reinforce(PARTIES[SOUTH], levy("IA")).check(both)
