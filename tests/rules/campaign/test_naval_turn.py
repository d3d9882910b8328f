"""A naval turn's rules, at a scripted table."""

from dataclasses import replace

import pytest

from rules.campaign import calendar
from rules.campaign.battle.harbour_guns import ManTheGuns
from rules.campaign.battle.spoils import by_largest_remainder
from rules.campaign.books.diplomacy import Stance
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Fleet, Marker
from rules.campaign.books.places import Gazetteer, Place, PlaceKind
from rules.campaign.books.position import Phase, Position
from rules.campaign.books.state import MAJORS, month_of
from rules.campaign.house import CampaignRules
from rules.campaign.sea.encounter import ChooseFleets
from rules.campaign.sea.faults import SeaFault
from rules.campaign.sea.interception import Intercept, InterceptionTried, Watch
from rules.campaign.sea.moves import read_moves
from rules.campaign.sea.orders import GiveOrders, Orders
from rules.campaign.sea.retreat import ChooseRefuge, Refuge
from rules.campaign.sea.turn import NavalTurn, naval_turn
from rules.empires.nations import Nation
from rules.naval import Chit
from rules.naval.engagement import BattleFought, ChooseChit
from rules.naval.fleet_text import read_fleet
from rules.refusals import Refusal
from rules.scripted import ScriptedTable, at_once
from rules.table import Interval
from rules.view import Context

BRITAIN, FRANCE, SPAIN = Nation.BRITAIN, Nation.FRANCE, Nation.SPAIN


class Sea:
    """Britain is at war with France and Spain, who are combined. A fleet is `key, place, ships`."""

    def __init__(self, *fleets, acting=(FRANCE, SPAIN), **settings):
        self.context = Context(CampaignRules(**settings))
        state = calendar.start(month_of(1805, 1), {m: m.value for m in MAJORS}, self.context.house)
        for key, place, ships, *admiral in (each.split(", ") for each in fleets):
            state = state.with_fleets([Fleet(Marker.of(key), place, read_fleet(ships), *admiral)])
        diplomacy = state.diplomacy.with_stance(FRANCE, SPAIN, Stance.COMBINED)
        for enemy in (FRANCE, SPAIN):
            diplomacy = diplomacy.with_stance(BRITAIN, enemy, Stance.WAR)
        self.state = replace(state, diplomacy=diplomacy, position=Position(Phase.NAVAL, (acting,)))
        self.procedure = naval_turn(self.state, acting, self.context)
        self.power, self.asked, self.events = acting[0], [], []

    @property
    def question(self):
        return self.procedure.questions()[self.power]

    def moves(self, text):
        nations = {nation.value: nation for nation in Nation}
        return Orders(read_moves(text, self.power, nations, self.state.gazetteer().read))

    def give(self, orders, *, die=3, intercept=False, chits=None, guns=0, port=None, sea=None):
        """Play until the turn asks again. Every die shows `die`. Britain has the first chit."""

        def answer(question):
            self.asked.append(question)
            match question:
                case GiveOrders() if question.power is self.power:
                    return orders
                case Intercept() if intercept:
                    return Watch(question.openings[:1])
                case ChooseChit():
                    return chits[question.to != "britain"] if chits else Chit.LINE_OF_BATTLE
                case ManTheGuns():
                    return guns
                case ChooseRefuge():
                    name = port if question.kind is PlaceKind.PORT else sea
                    return Refuge(name and Place(name, question.kind))
            return question.defaults()[0]

        while True:
            table = ScriptedTable(lambda _sides: die, answer)
            sequel = at_once(self.procedure.play(table))
            interval = Interval(table, self.context.house, self.context)
            self.state, self.procedure = at_once(sequel.follow(interval, self.state))
            self.events += table.events
            if isinstance(self.procedure, NavalTurn):
                return self

    def move(self, text, **answers):
        return self.give(self.moves(text), **answers)

    def attack(self, **answers):
        return self.give(self.question.choices()[1], **answers)

    def place(self, key):
        return self.state.fleet(Marker.of(key)).place

    def was_asked(self, kind):
        return [question for question in self.asked if isinstance(question, kind)]

    @property
    def outcome(self):
        return next((each.outcome for each in self.events if isinstance(each, BattleFought)), None)


@pytest.mark.parametrize(
    ("typed", "label", "kind", "near"),
    [
        ("cape  trafalgar", "Cape Trafalgar", "sea", []),
        ("Trafalgar", "Trafalgar", "sea", ["Cape Trafalgar"]),
        ("devant brest", "off Brest", "box", []),
        ("off Gibralter", "off Gibralter", "box", ["off Gibraltar"]),
        ("Cork", "Cork", "port", []),
        ("Port Mahon", "Port Mahon", "port", []),
        ("Texel (sea)", "Texel", "sea", []),
    ],
)
def test_reading_a_place(typed, label, kind, near):
    gazetteer = Gazetteer().with_labels(["Cork", "Cape Trafalgar", "off Cork"])
    place = gazetteer.read(typed)
    assert (place.label, place.kind) == (label, kind)
    assert [each.label for each in gazetteer.near(place)] == near


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Channel", SeaFault.UNREADABLE),
        (" ; ", SeaFault.UNREADABLE),
        ("3 Channel", SeaFault.NOT_YOURS),
        ("Britain 1 Channel", SeaFault.NOT_YOURS),
        ("1 2 Channel", SeaFault.NOT_A_STACK),
        ("1 brest", SeaFault.ALREADY_THERE),
        ("1 Channel > Portsmouth", SeaFault.ENEMY_PORT),
        ("1 Cork > off Cork", SeaFault.TWO_KINDS),
        ("1 " + "A > B > " * 13, SeaFault.TOO_LONG),
    ],
)
def test_nonsense_is_refused(text, fault):
    sea = Sea("france/1, Brest, 5S", "france/2, Toulon, 5S", "britain/1, Portsmouth, 5S")
    with pytest.raises(Refusal, check=lambda error: error.reason is fault):
        sea.question.check(sea.moves(text))


@pytest.mark.parametrize(
    ("where", "admiral", "highest"),
    [("Channel", "", 3), ("Portsmouth", "", 2), ("Channel", "Nelson", 4), ("Biscay", "Nelson", 3)],
)
def test_the_roll_to_intercept(where, admiral, highest):
    for die in (highest, highest + 1):
        sea = Sea("france/1, Brest, 9S", f"britain/1, {where}, 9S, {admiral}")
        sea.move("1 Channel > North Sea", die=die, intercept=True)
        assert bool(sea.outcome) == (die == highest)
    assert sea.place("france/1") == "North Sea"
    assert len(sea.move("1 Channel").was_asked(Intercept)) == 1


def test_nobody_intercepts_from_a_box_or_a_blockaded_port_or_stops_a_run_into_port():
    fleets = ("britain/1, off Brest, 9S", "britain/2, Malta, 9S", "spain/1, off Malta, 9S")
    sea = Sea("france/1, Biscay, 9S", *fleets).move("1 Atlantic > Brest")
    assert (sea.was_asked(Intercept), sea.place("france/1")) == ([], "Brest")
    assert Sea("france/1, Biscay, 9S", *fleets).move("1 Brest!").was_asked(Intercept)


def test_a_beaten_sortie_returns_to_port_and_later_moves_wait():
    sea = Sea("france/1, Brest, 25S", "france/2, Toulon, 5S", "britain/1, off Brest, 30S, Nelson")
    sea.move("1 Biscay; 2 Gulf of Lion", die=4, intercept=True)
    assert sea.outcome.winner == "attacker"
    assert sea.outcome.rounds[1].manoeuvre.attempts.attacker.wind_bonus == 1
    assert (sea.place("france/1"), sea.place("france/2")) == ("Brest", "Toulon")
    assert sea.question.progress.unfinished[FRANCE] == sea.moves("2 Gulf of Lion").moves
    with pytest.raises(Refusal, check=lambda error: error.reason is SeaFault.STOPPED):
        sea.question.check(sea.moves("1 Biscay"))


def test_after_two_evades_a_stack_that_entered_the_box_goes_back():
    sea = Sea("france/1, Atlantic, 9S", "britain/1, off Brest, 9S").move("1 Biscay > off Brest")
    sea.attack(chits=(Chit.EVADE, Chit.EVADE))
    assert (sea.place("france/1"), sea.place("britain/1")) == ("Biscay", "off Brest")
    assert not sea.question.attacks(sea.question.board)


@pytest.mark.parametrize(("port", "ends"), [("Cadiz", "Cadiz"), (None, "Atlantic")])
def test_the_whole_of_a_beaten_stack_retreats_though_only_two_fleets_fought(port, ends):
    french = (f"france/{number}, Biscay, 9S" for number in (1, 2, 3))
    sea = Sea("britain/1, Biscay, 30S, Nelson", *french, acting=(BRITAIN,))
    sea.attack(die=4, port=port, sea="Atlantic")
    assert sea.was_asked(ChooseFleets)
    assert str(sea.outcome.fates.defender.force.ships) == "18S"
    assert {sea.place(f"france/{number}") for number in (1, 2, 3)} == {ends}


def test_in_port_the_guns_fire_first_and_nobody_evades_pursues_or_retreats():
    sea = Sea("britain/1, off Brest, 30S, Nelson", "france/1, Brest, 9S", acting=(BRITAIN,))
    sea.attack(die=4, guns=30)
    assert str(sea.outcome.fates.attacker.force.ships) == "25S"
    assert [Chit.EVADE in each.choices() for each in sea.was_asked(ChooseChit)] == [True, False]
    assert (sea.outcome.winner, sea.outcome.pursuit) == ("attacker", None)
    assert (sea.place("britain/1"), sea.place("france/1")) == ("off Brest", "Brest")
    assert sea.state.fleet(Marker(BRITAIN, 1)).ships == sea.outcome.fates.attacker.ships


def test_guns_that_sink_every_attacker_win_the_battle():
    fleets = ("britain/1, off Brest, 2S", "britain/2, Malta, 2S", "france/1, Brest, 9S")
    sea = Sea(*fleets, acting=(BRITAIN,)).attack(guns=90)
    assert (sea.outcome, len(sea.state.navies[BRITAIN].fleets)) == (None, 1)
    assert sea.state.score().political[FRANCE] == 1


def test_allies_each_gain_the_points_and_share_the_hulks():
    fleets = ("france/1, Biscay, 20S", "spain/1, Biscay, 10S", "britain/1, Biscay, 3S")
    sea = Sea(*fleets).attack(die=6)
    france, spain, hulks = *map(sea.state.navies.get, (FRANCE, SPAIN)), sea.outcome.fates.attacker
    assert (france.stock(Stock.POINTS), spain.stock(Stock.POINTS)) == (1, 1)
    assert spain.stock(Stock.HULKS) == round(hulks.hulks / 3) > 0
    assert france.stock(Stock.HULKS) + spain.stock(Stock.HULKS) == hulks.hulks
    assert by_largest_remainder(3, {SPAIN: 5, FRANCE: 5}) == {SPAIN: 2, FRANCE: 1}


@pytest.mark.parametrize(
    ("start", "moves", "is_asked"),
    [("Biscay", "1 off Plymouth; 2 Channel", False), ("off Plymouth", "1 Channel", True)],
)
def test_a_blockade_begun_or_lifted_counts_for_the_rest_of_the_message(start, moves, is_asked):
    sea = Sea(f"france/1, {start}, 5S", "france/2, Brest, 5S", "britain/1, Plymouth, 5S")
    assert any(isinstance(each, Intercept) for each in sea.move(moves).asked) is is_asked


@pytest.mark.parametrize("moves", ["1 Plymouth (sea)", "1 off Channel", "1 Channel (port)"])
def test_a_move_cannot_change_the_kind_of_place_that_another_power_is_in(moves):
    sea = Sea("france/1, Brest, 5S", "britain/1, Plymouth, 5S", "britain/2, Channel, 5S")
    with pytest.raises(Refusal) as refused:
        sea.question.check(sea.moves(moves))
    assert refused.value.reason is SeaFault.TWO_KINDS


def test_a_shared_port_is_attacked_only_from_its_box():
    sea = Sea("france/1, Cadiz, 5S", "britain/1, Cadiz, 5S")
    assert not sea.question.choices()[1:]
    assert sea.move("1 off Cadiz").question.choices()[1:]


def test_a_new_port_in_an_interrupted_move_stays_a_port():
    sea = Sea("france/1, Brest, 20S", "france/2, Brest, 5S", "britain/1, Channel, 20S")
    assert sea.move("1 Channel; 2 Vigo Bay (port)", die=1, intercept=True).state.is_port("Vigo Bay")


@pytest.mark.parametrize(
    ("settings", "wind", "evades"),
    [({}, True, True), ({"blockader_has_wind": False, "evade_when_caught": False}, False, False)],
)
def test_the_settings_for_a_sortie(settings, wind, evades):
    sea = Sea("france/1, Brest, 9S", "britain/1, off Brest, 9S", **settings)
    asked = sea.move("1 Biscay", intercept=True).asked
    chits = {each.to: each for each in asked if isinstance(each, ChooseChit)}
    assert chits["britain"].force.situation.wind_gauge is wind
    assert (Chit.EVADE in chits["france"].choices()) is evades


def test_the_settings_for_the_roll_and_the_guns():
    fleets = ("france/1, Brest, 9S", "britain/1, Plymouth, 9S, Nelson")
    sea = Sea(*fleets, intercept_in_adjacent_area=4, hero_intercepts=False, harbour_guns=False)
    sea.move("1 Channel > off Plymouth", die=5, intercept=True).attack(guns=90)
    assert [each.needs for each in sea.events if isinstance(each, InterceptionTried)] == [4]
    assert not any(isinstance(each, ManTheGuns) for each in sea.asked)


def test_no_battle_begins_with_a_side_that_nobody_is_left_to_command():
    sea = Sea("france/1, Brest, 9S", "spain/1, Cadiz, 9S", "britain/1, Channel, 9S")
    sea.context = replace(sea.context, unplayed=frozenset({"france"}), has_neutral_umpire=False)
    sea.move("1 Channel", die=1, intercept=True)
    assert any(isinstance(each, InterceptionTried) for each in sea.events)
    assert not any(isinstance(each, ChooseChit) for each in sea.asked)
