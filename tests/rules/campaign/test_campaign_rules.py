"""The club's page, line by line, where it goes beyond a single battle."""

import pytest

from rules.campaign import calendar, corrections, dockyard
from rules.campaign.admiralty import Admiralty
from rules.campaign.battle.fleet_action import FleetAction
from rules.campaign.battle.line_of_battle import Line
from rules.campaign.books.ledger import Stock
from rules.campaign.books.navy import Corps, Marker, Troop
from rules.campaign.books.state import MAJORS, Service, month_of
from rules.campaign.faults import CampaignFault as Fault
from rules.campaign.house import CampaignRules
from rules.campaign.month.new_month import next_month
from rules.campaign.supply import supply
from rules.empires.nations import Nation
from rules.naval import Chit, Ships
from rules.naval.engagement import BattleFought, ChooseChit
from rules.naval.fleet_text import read_fleet
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, listed_dice
from rules.sides import BySide

BRITAIN, FRANCE, SPAIN, TURKEY = Nation.BRITAIN, Nation.FRANCE, Nation.SPAIN, Nation.TURKEY
B1, B2, B3, F1, T1 = (
    Marker.of(key) for key in ("britain/1", "britain/2", "britain/3", "france/1", "turkey/1")
)


class Board:
    def __init__(self, year=1805, month=1, **house):
        self.house = CampaignRules(**house)
        self.state = calendar.start(
            month_of(year, month), {major: major.value for major in MAJORS}, self.house
        )

    @property
    def admiralty(self):
        return Admiralty(self.state, self.house)

    def do(self, what, *arguments):
        self.state = getattr(self.admiralty, what)(*arguments)

    def fleets(self, nation, *fleets):
        total = sum(map(read_fleet, fleets), Ships())
        self.state = corrections.set_ships(self.admiralty, nation, 0, total, "")
        for ships in fleets:
            self.do("form", nation, read_fleet(ships), "Cadiz")
        return self

    def advance(self, months=1):
        for _ in range(months):
            self.state = next_month(self.state, self.house, ())

    async def fight(self, attackers, defenders, dice, chit=Chit.LINE_OF_BATTLE):
        table = ScriptedTable(
            listed_dice(dice), lambda q: chit if isinstance(q, ChooseChit) else q.defaults()[0]
        )
        change = await FleetAction.between(self.admiralty, BySide(attackers, defenders), None).play(
            table
        )
        self.state = change.apply(self.state)

    def stock(self, nation, stock):
        return self.state.navies[nation].stock(stock)


def refused(fault):
    return pytest.raises(Illegal, check=lambda error: error.reason is fault)


def corps(infantry=0, cavalry=0, artillery=0):
    return Corps("I", dict(zip(Troop, (infantry, cavalry, artillery), strict=True)))


def test_the_starting_navies():
    navies = {
        nation: str(navy.reserve)
        for nation, navy in Board().state.navies.items()
        if navy.reserve.total
    }
    assert navies == {
        "britain": "71S 10H 18f 2t",
        "france": "24S 14H 3f 3t",
        "spain": "31S 12H 9f 5t",
        "russia": "33S 6H 8f 2t",
        "sweden": "7S 1H 5f",
        "denmark": "9S 3H 8f",
        "naples": "5S",
        "portugal": "7S 1H 5f",
        "holland": "10S 2H 3f",
    }


@pytest.mark.parametrize(
    ("ship", "from_hulks", "price", "months"),
    [
        ("1S", False, 10, 12),
        ("1t", False, 7, 12),
        ("1f", False, 7, 12),
        ("1H", False, 15, 12),
        ("1S", True, 5, 3),
        ("1t", True, 2, 3),
        ("1H", True, 10, 3),
    ],
)
def test_what_a_ship_costs_and_when_it_is_ready(ship, from_hulks, price, months):
    board = Board()
    board.state = corrections.set_stocks(
        board.state, TURKEY, {Stock.MONEY: 20, Stock.MANPOWER: 1, Stock.HULKS: 1}, ""
    )
    board.state = dockyard.build(
        board.state, board.house, TURKEY, read_fleet(ship), from_hulks=from_hulks
    )
    assert [board.stock(TURKEY, stock) for stock in Stock] == [20 - price, 0, 1 - from_hulks, 0]
    board.advance(months - 1)
    assert not board.state.navies[TURKEY].reserve.total
    board.advance()
    assert str(board.state.navies[TURKEY].reserve) == ship


def test_no_frigate_is_built_from_a_hulk():
    with refused(Fault.NOT_FROM_HULKS):
        dockyard.build(Board().state, CampaignRules(), BRITAIN, Ships(frigates=1), from_hulks=True)


@pytest.mark.parametrize(
    ("ships", "fits", "too_much"),
    [
        ("3S 1H 1f", corps(5), corps(6)),
        ("2t", corps(4), corps(5)),
        ("4S", corps(cavalry=2), corps(1, cavalry=2)),
        ("4S", corps(artillery=2), corps(1, artillery=2)),
    ],
)
def test_places_for_troops(ships, fits, too_much):
    board = Board().fleets(BRITAIN, ships)
    with refused(Fault.OVERLOADED):
        board.do("load", B1, too_much)
    board.do("load", B1, fits)
    assert board.state.fleet(B1).corps == fits


def test_frigates_may_be_set_to_carry_nothing():
    with refused(Fault.OVERLOADED):
        Board(frigates_carry=False).fleets(BRITAIN, "5f").do("load", B1, corps(1))


def test_a_marker_carries_one_corps():
    board = Board().fleets(BRITAIN, "30S")
    board.do("load", B1, corps(1))
    with refused(Fault.HAS_CORPS):
        board.do("load", B1, corps(1))


def test_18_ships_and_a_transport_carry_two_corps_of_ten_while_they_keep_together():
    board = Board().fleets(BRITAIN, "18S", "1t")
    board.do("load", B1, corps(10))
    with refused(Fault.OVERLOADED):
        board.do("load", B2, corps(11))
    board.do("load", B2, corps(10))
    with refused(Fault.OVERLOADED):
        board.do("move", [B1], "Brest")
    with refused(Fault.OVERLOADED):
        board.do("transfer", BRITAIN, Ships(1), 1, 0)
    board.do("move", [B1, B2], "Brest")
    assert board.state.fleet(B2).place == "Brest"


def test_a_fleet_whose_places_the_stack_relies_on_is_laden():
    board = Board().fleets(BRITAIN, "18S", "1t")
    for factors, laden in ((2, False), (3, True)):
        board.do("unload", B2)
        board.do("load", B2, corps(factors))
        line = Line.of(board.admiralty, [B1])
        assert line.force(line.officers[0], board.house).carrying_troops == laden


def test_supply_needs_a_transport_in_every_fleet():
    board = Board().fleets(BRITAIN, "1t", "9S", "1S 1t")
    assert supply(board.admiralty, "britain", B1, B3, "Picardy").port.marker == B3
    for fleets in ((B2,), (B1, B2, "Picardy"), (B2, B1, "Picardy")):
        with refused(Fault.NO_TRANSPORT):
            supply(board.admiralty, "britain", *fleets)


def test_an_admiral_brings_two_markers_and_no_more():
    board = Board().fleets(BRITAIN, "3S", "2S", "1S")
    board.do("place", B1, "Collingwood")
    with refused(Fault.TOO_MANY_MARKERS):
        Line.of(board.admiralty, [B1, B2, B3])
    board.do("place", B2, "Nelson")
    assert [each.admiral.name for each in Line.of(board.admiralty, [B1, B2, B3]).most_senior] == [
        "Collingwood"
    ]


def test_losses_are_shared_by_nation_and_then_by_fleet_and_morale_is_the_mean():
    board = Board().fleets(BRITAIN, "12S", "6S 2H").fleets(SPAIN, "9S")
    board.do("place", B1, "Collingwood")
    board.do("place", B2, "Nelson")
    line = Line.of(board.admiralty, [B1, B2, Marker(SPAIN, 1)])
    assert [str(fleet.ships) for fleet in line.after(Ships(9, 1))] == ["8S", "4S 1H", "6S"]
    assert line.force(line.officers[0], board.house).morale(board.house) == 38  # 1080 / 29


@pytest.mark.parametrize(
    ("nation", "name", "rank", "year"),
    [
        ("britain", "Nelson", "34D", 1792),
        ("britain", "Collingwood", "44B", 1804),
        ("britain", "Pellew", "33B", 1809),
        ("britain", "Smith", "23C", 1795),
        ("britain", "Cochrane", "55D", 1800),
        ("france", "Villeneuve", "33A", 1800),
        ("france", "Willaumez", "22C", 1800),
        ("france", "Truguet", "22C", 1809),
        ("spain", "Don Carlos Gravina", "22A", 1790),
        ("spain", "Navarrete", "22B", 1800),
        ("russia", "Chicagov", "22A", 1792),
        ("russia", "Ushakov", "33C", None),
        ("turkey", "Kaputan Pasha", "22A", None),
        ("turkey", "Hussein Pasha", "22C", 1791),
        ("holland", "Huell", "23C", None),
        ("sweden", "Cronstedt", "32C", None),
    ],
)
def test_each_admiral_comes_in_his_year(nation, name, rank, year):
    flags = Board(year or 1700).admiralty.flags
    assert name in flags.available(Nation(nation))
    assert flags.admiral(name).rank == rank
    assert year is None or name not in Board(year - 1, 12).admiralty.flags.available(Nation(nation))


@pytest.mark.parametrize(
    ("nation", "rank"),
    [
        ("britain", "22D"),
        ("france", "21D"),
        ("spain", "21D"),
        ("russia", "21D"),
        ("turkey", "21D"),
        ("naples", "21D"),
    ],
)
def test_the_default_admirals(nation, rank):
    board = Board().fleets(Nation(nation), "1S")
    assert Line.of(board.admiralty, [Marker(Nation(nation), 1)]).officers[0].admiral.rank == rank


def test_the_senior_takes_the_dearest_fleet_and_cannot_be_placed_if_it_is_taken():
    board = Board().fleets(BRITAIN, "4S", "3H")
    with refused(Fault.NOT_HIS_FLEET):
        board.do("place", B1, "Nelson")
    board.do("place", B2, "Nelson")
    with refused(Fault.FLEET_NOT_FREE):
        board.do("place", B1, "Collingwood")


def test_equals_choose():
    board = Board(1809).fleets(BRITAIN, "5S", "4S", "3S")
    board.do("place", B1, "Pellew")
    with refused(Fault.NOT_HIS_FLEET):
        board.do("place", B3, "Collingwood")
    board.do("place", B2, "Collingwood")
    assert board.admiralty.flags.misplaced(board.state.navies[BRITAIN]) == []


def test_seniority_binds_only_placing_until_the_reinforcement_phase_takes_one_off():
    board = Board().fleets(BRITAIN, "5S", "4S")
    board.do("place", B1, "Collingwood")
    board.do("place", B2, "Nelson")
    board.do("transfer", BRITAIN, Ships(2), 1, 2)
    board.do("move", [B1], "Brest")
    board.advance()
    with refused(Fault.REMOVAL_OWED):
        board.do("move", [B1], "Vigo")
    with refused(Fault.REMOVAL_OWED):
        board.do("load", B1, corps(1))
    with refused(Fault.REMOVAL_OWED):
        supply(board.admiralty, "britain", B1)
    ignored = next_month(board.state, board.house, ())
    assert [fleet.admiral for fleet in ignored.fleets()] == ["Collingwood", ""]
    board.do("take_off", B2)
    board.do("move", [B1], "Vigo")


def test_cochrane_takes_the_weakest_fleet_and_only_when_all_are_on_the_board():
    board = Board().fleets(BRITAIN, "5S", "4S")
    with refused(Fault.NOT_HIS_FLEET):
        board.do("place", B1, "Cochrane")
    assert board.admiralty.place(B2, "Cochrane").fleet(B2).admiral == "Cochrane"
    board.do("transfer", BRITAIN, Ships(1), 2, 0)
    with refused(Fault.SHIPS_IN_RESERVE):
        board.do("place", B2, "Cochrane")


def test_no_transfer_may_break_cochranes_conditions():
    board = Board().fleets(BRITAIN, "30S", "2S")
    board.do("place", B2, "Cochrane")
    for change in (
        ("transfer", BRITAIN, Ships(28), 1, 2),
        ("transfer", BRITAIN, Ships(1), 1, 0),
        ("form", BRITAIN, Ships(1), "Cadiz", 1),
    ):
        with refused(Fault.WEAKEST_ONLY):
            board.do(*change)
    board.do("transfer", BRITAIN, Ships(14), 1, 2)
    assert not board.admiralty.owed(BRITAIN)


@pytest.mark.parametrize(("number", "ships"), [(0, Ships(1)), (1, Ships(3))])
def test_cochrane_stops_commanding_the_moment_that_his_conditions_fail(number, ships):
    board = Board().fleets(BRITAIN, "5S", "4S")
    board.do("place", B2, "Cochrane")
    assert Line.of(board.admiralty, [B2]).officers[0].admiral.rank == "55D"
    board.state = corrections.set_ships(board.admiralty, BRITAIN, number, ships, "")
    assert Line.of(board.admiralty, [B2]).officers[0].admiral.rank == "22D"
    with refused(Fault.REMOVAL_OWED):
        board.do("move", [B2], "Vigo")
    board.do("take_off", B2)
    board.do("move", [B2], "Vigo")


async def test_the_books_take_the_losses_and_hulks_of_every_day():
    board = Board(further_days=True, admirals_at_risk=False)
    board.fleets(FRANCE, "30S").fleets(TURKEY, "30S")
    table = ScriptedTable(
        lambda _sides: 3,
        lambda asked: Chit.LINE_OF_BATTLE if isinstance(asked, ChooseChit) else asked.day == 2,
    )
    booked = await FleetAction.between(board.admiralty, BySide([F1], [T1]), None).play(table)
    board.state = booked.apply(board.state)
    days = [each.outcome.fates.attacker for each in table.events if isinstance(each, BattleFought)]
    assert [day.morale for day in days] == [30, 25]
    assert days[1].force.ships == days[0].ships != Ships(30)
    assert board.state.fleet(F1).ships == days[1].ships
    assert board.stock(FRANCE, Stock.HULKS) == 30 - days[1].ships.total


async def test_nelson_rises_with_each_victory_and_earns_a_point_more():
    board, ranks = Board().fleets(BRITAIN, "30S"), []
    board.do("place", B1, "Nelson")
    for _ in range(4):
        await board.fleets(FRANCE, "1S").fight([B1], [F1], [6, 1, 1, 1])
        ranks.append(board.admiralty.flags.admiral("Nelson").rank)
    assert ranks == ["44C", "45B", "55A", "55A"]
    assert (
        board.stock(BRITAIN, Stock.POINTS),
        board.stock(FRANCE, Stock.POINTS),
        board.stock(BRITAIN, Stock.HULKS),
    ) == (8, -4, 4)


@pytest.mark.parametrize(("dice", "points", "months"), [([6, 6, 6, 4], -1, 4), ([6, 6, 2], 0, 2)])
async def test_kaputan_pasha_is_succeeded_if_killed_and_returns_if_wounded(dice, points, months):
    board = Board().fleets(TURKEY, "5S").fleets(FRANCE, "5S")
    board.do("place", T1, "Kaputan Pasha")
    await board.fight([T1], [F1], dice, Chit.EVADE)
    assert (board.stock(TURKEY, Stock.POINTS), board.state.fleet(T1).admiral) == (points, "")
    board.advance(months - 1)
    assert "Kaputan Pasha" not in board.admiralty.flags.available(TURKEY)
    board.advance()
    assert "Kaputan Pasha" in board.admiralty.flags.available(TURKEY)


async def test_any_other_admiral_who_is_killed_stays_dead():
    board = Board().fleets(BRITAIN, "30S").fleets(FRANCE, "1S")
    board.do("place", B1, "Nelson")
    await board.fight([B1], [F1], [6, 1, 6, 6, 6])
    assert board.state.service == {"Nelson": Service(dead=True)}


async def test_an_admiral_is_not_hit_on_eleven():
    board = Board().fleets(TURKEY, "5S").fleets(FRANCE, "5S")
    board.do("place", T1, "Kaputan Pasha")
    await board.fight([T1], [F1], [6, 5, 1], Chit.EVADE)
    assert board.state.fleet(T1).admiral == "Kaputan Pasha"


def test_a_gift_cannot_take_from_its_receiver():
    rich = corrections.set_stocks(Board().state, SPAIN, {Stock.MONEY: 20}, "")
    with refused(Fault.NONE_GIVEN):
        dockyard.give(rich, BRITAIN, SPAIN, {Stock.MONEY: -5})
