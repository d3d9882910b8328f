import pytest

from bot.features.land.wording.phrases import arms_text, contingents_text
from bot.i18n import speaking
from bot.sandbox.simulator import reply_to
from rules.campaign.books.ledger import Stock
from rules.empires.nations import Nation
from rules.land.contingents import Contingent
from rules.land.countries import Country
from rules.land.sheets import Sheet
from rules.land.troop_text import read_contingents, read_loss_order
from rules.land.troops import ARMS, Troops
from tests.harness import campaign, desk, land, month
from tests.harness.land import AUSTRIAN, FRENCH
from tests.harness.world import new_world

FRANCE_WINS = (6, 1) * 3
NOBODY_BREAKS = (1,) * 6


def filled_in(form):
    fields = (row["component"] for row in form.modal["components"])
    return {field["custom_id"]: field.get("value") for field in fields}


async def test_a_common_battle_waits_twice_and_reports_every_number(world):
    await land.mustered(world)
    world.load_dice(*FRANCE_WINS)
    await land.chits_picked(world)
    assert "## France wins" in world.said
    assert "🎲 6, +1 leaders → row 7" in world.said
    assert "France\u00a0**+3**, Austria\u00a0**−2**" in world.said
    assert world.game().is_over


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ({"troops": "4A"}, "other than artillery"),
        ({"troops": "18I; 6I"}, "Name each ally"),
        ({"corps": "two"}, "from 1 to 99 corps"),
        ({"leader": "Ney 736"}, "from 0 to 5"),
    ],
)
async def test_an_illegal_army_is_refused_with_its_rule_and_kept(world, typed, rule):
    await land.accepted(world)
    refused = await world.alice.fill("Give the army", world.alice.dms[-1], **FRENCH | typed)
    assert rule in refused.text
    assert typed.items() <= filled_in(await world.alice.click("Correct it", refused)).items()


async def test_illegal_orders_are_refused_with_their_rule_and_kept(world):
    await land.mustered(world)
    question = world.bob.dms[-1]
    assert "Outflank" not in question.buttons
    assert "Outflank needs a leader" in question.text
    for typed, rule in (
        ({"chit": "outflank"}, "needs a leader"),
        ({"flank": "4I"}, "Only Outflank"),
        ({"flank": "", "reinforcements": "9I"}, "needs its leader's strategy rating"),
    ):
        refused = await world.bob.fill("Chit with orders", question, **{"chit": "defend"} | typed)
        assert rule in refused.text
    assert filled_in(await world.bob.click("Correct it", refused))["reinforcements"] == "9I"


async def test_an_undecided_day_offers_another_with_the_survivors(world):
    await land.mustered(world)
    world.load_dice(*NOBODY_BREAKS)
    await land.chits_picked(world, "Probe", "Defend")
    assert "## Undecided" in world.said
    await land.chits_picked(world, "Fight on", "Fight on")
    await world.restart()
    assert "**Day 2**" in world.bob.dms[-1].text
    assert "Napoleon" in world.bob.dms[-1].text
    world.load_dice(*NOBODY_BREAKS)
    await land.chits_picked(world, "Probe", "Defend")
    await land.chits_picked(world, "Fight on", "Retire")
    assert "**Bob** retires, unpursued" in world.said
    assert world.game().is_over


async def test_a_player_may_decide_round_by_round_and_the_other_is_not_asked(world):
    alice, bob = world.alice, world.bob
    await land.mustered(world)
    await alice.fill("Chit with orders", alice.dms[-1], chit="probe", guard="rounds")
    await bob.press("Defend", bob.dms[-1])
    army = "France · Napoleon 556A · 3 corps · 30 infantry, 6 cavalry, 4 guard"
    assert f"**Alice**: **Probe** · {army}" in world.said
    asked = len(bob.dms)
    world.load_dice(1, 1)
    await alice.fill("Change the loss order", alice.dms[-1], lose="C")
    assert "### Round 1" in alice.dms[-1].text
    world.load_dice(6, 1, 1)
    await alice.press("Guard, shift 2", alice.dms[-1])
    assert "commits the guard, shift 2: 🎲 6 costs **4 guard**" in world.said
    assert "France broke in round 2, having committed its guard" in world.said
    assert len(bob.dms) == asked


async def test_conceding_once_the_chits_are_shown_does_not_save_the_points(world):
    await campaign.started(world)
    await land.mustered(world, FRENCH | {"nation": "Russia", "leader": ""})
    await world.alice.fill("Chit with orders", world.alice.dms[-1], chit="assault", guard="rounds")
    await world.bob.press("Counterattack", world.bob.dms[-1])
    world.load_dice(*FRANCE_WINS, 1)
    await world.bob.press("Concede", await world.bob.type("game concede"))
    assert world.game().state.navies[Nation.BRITAIN].stock(Stock.POINTS) == 2
    assert "That includes" not in world.said  # Russia has its bonus only in defence.


@pytest.mark.parametrize("language", ["en", "fr"])
def test_troops_and_a_loss_order_can_be_typed_back_as_they_are_shown(language):
    troops = Troops(*range(1, len(ARMS) + 1))
    army = Contingent(Country.FRANCE, troops), Contingent(Country.BAVARIA, troops)
    with speaking(language):
        assert read_contingents(contingents_text(army, Country.FRANCE), Country.FRANCE) == army
        assert read_loss_order(arms_text(ARMS)) == ARMS


async def test_a_campaign_books_the_points_offers_the_army_again_and_rolls_both_back(world):
    def points():
        navies = world.game().state.navies
        return [navies[each].stock(Stock.POINTS) for each in (Nation.BRITAIN, Nation.FRANCE)]

    await campaign.started(world)
    await land.mustered(world, FRENCH | {"nation": "Britain", "leader": "Wellington 553B"})
    world.load_dice(*FRANCE_WINS, 1, 1, 1)
    await land.chits_picked(world)
    assert points() == [2, -2]
    assert "Britain\u00a0**+2**, France\u00a0**−2**" in world.said  # Bob's army is Austrian.
    assert "Land battle" in await campaign.ledger(world.alice)

    await land.accepted(world)
    again = filled_in(await world.alice.click("Give the army", world.alice.dms[-1]))
    assert (again["nation"], again["corps"], again["leader"]) == ("Britain", "3", "Wellington 553B")
    assert f"keeps {again['troops']}." in world.post_with("Britain wins").text

    await desk.roll_back(world.carol, steps=3)
    assert points() == [0, 0]
    assert not world.game().state.veterans


async def test_the_report_explains_a_national_morale_bonus(world):
    await land.mustered(world, FRENCH | {"nation": "Turkey"})
    await land.chits_picked(world)
    assert world.said.count("That includes +1.0 morale, which Turkey gets") == 1


async def test_the_umpire_may_enter_both_armies(world):
    players = {"attacker": world.alice, "defender": world.bob}
    await world.carol.type("land umpire", enter_forces=True, terrain="marsh", river=True, **players)
    assert "marsh, across a river" in world.said
    for player in (world.alice, world.bob):
        await player.press("Accept")
    for question, army in zip(world.carol.dms[-2:], (FRENCH, AUSTRIAN), strict=True):
        await world.carol.fill(question.buttons[0], question, **army)
    await land.chits_picked(world, "Probe", "Withdraw")
    assert "## Austria withdraws" in world.said


@pytest.mark.parametrize("troops", ["5I", "500I"])
async def test_the_computer_general_picks_a_chit_whatever_the_size(world, troops):
    await world.alice.type("land solo")
    for question in world.alice.dms[-2:]:
        await world.alice.fill(question.buttons[0], question, nation="Spain", troops=troops)
    await world.wait()
    await world.alice.press("Assault")
    assert "the computer general" in world.said
    assert "**Spain (defender)** picked" in world.said


@pytest.mark.slow
async def test_nothing_that_others_receive_depends_on_a_secret_before_the_reveal(tmp_path):
    async def play(name, army, orders):
        async with new_world(tmp_path / name) as world:
            await land.mustered(world, army)
            for each in orders:
                await world.alice.fill("Chit with orders", world.alice.dms[-1], **each)
            for other in (world.bob, world.carol, world.uma):
                await other.press("Open my prompt")
            before_the_reveal = world.traffic(apart_from=[world.alice])
            await world.bob.press("Defend")
            return before_the_reveal, world.traffic(apart_from=[world.alice])

    first = await play("first", FRENCH, [{"chit": "outflank", "guard": "2-2"}])
    changed = [{"chit": "probe"}, {"chit": "echelon", "reinforcements": "3C, strategy 4"}]
    second = await play("second", {"nation": "Spain", "troops": "2M"}, changed)
    assert first[0] == second[0]
    assert first[1] != second[1]


async def test_reinforcements_that_never_arrive_stay_secret(world):
    await land.mustered(world)
    orders = {"chit": "defend", "reinforcements": "77I, strategy 0"}
    await world.bob.fill("Chit with orders", world.bob.dms[-1], **orders)
    world.load_dice(*[1] * 8)
    await world.alice.press("Probe")
    assert "group 1 does not arrive" in world.said
    assert "77I" not in world.said + "".join(dm.text for dm in world.alice.dms)


async def test_the_odds_begin_with_advice_by_land_and_by_sea(world):
    armies = {"nation": "France", "troops": "9I", "enemy_nation": "Spain", "enemy_troops": "2M"}
    ashore = await world.alice.type("land odds", defending=True, **armies)
    fleets = {"nation": "spain", "ships": "3S", "enemy_nation": "spain", "enemy_ships": "3S"}
    afloat = await world.alice.type("naval odds", **fleets)
    assert "### The odds\n**Best mix:** " in ashore.text
    assert "**Worth:** +" in ashore.text
    assert "**Worth:** 0%" in afloat.text  # Equal fleets.


async def test_the_chart_shows_the_tables_with_and_without_the_flank_force(world):
    chart = await world.alice.type("land chart", attacker="outflank", defender="counterattack")
    assert "Round 2: **2-1** / 3-3" in chart.text
    assert "Round 2, the flank force in: **4-4** / 3-1" in chart.text
    away = await world.alice.type("land chart", attacker="probe", defender="withdraw")
    assert "gets away" in away.text


async def test_each_sheet_reads_back_and_a_clubs_own_is_used(world):
    carol = world.carol
    await desk.founded(world, "land", "France, Austria")
    for sheet in Sheet:
        shipped = world.download(await carol.type("land sheet", which=sheet.value))
        same = await carol.type("land sheet", which=sheet.value, file=("own.csv", shipped))
        assert "No row differs" in same.text
    morale = world.download(await carol.type("land sheet", which=Sheet.MORALE.value))
    own = ("own.csv", morale.replace(b"france,4.0", b"france,2.0"))
    await carol.press(
        "Use this sheet", await carol.type("land sheet", which="land-morale", file=own)
    )
    await land.mustered(world, {"nation": "France", "troops": "10I"})
    await land.chits_picked(world, "Probe", "Withdraw")
    assert "10 infantry · morale 2.0" in world.said


@pytest.mark.slow
async def test_a_land_turn_gives_battle_from_a_button(world):
    await month.running(world)
    await month.skip_to(world, "land")
    await month.skip(world.carol)  # France's choice of when to move.
    turn = world.posts[-1]
    assert "two different players" in (await world.uma.press("Give battle", turn)).text
    in_a_dm = await world.bob.press("Open", reply_to(await world.bob.user.slash("play")))
    assert "That is done in" in (await world.bob.press("Give battle", in_a_dm)).text
    form = await world.bob.click("Give battle", turn)
    [britain, _spain] = form.modal["components"][1]["component"]["options"]
    assert britain["label"] == "Britain (Alice)"

    await world.bob.submit(form, defender=britain["value"], terrain="forest", river="yes")
    assert "France (Bob) against Britain (Alice)" in world.last_post
    assert "forest, across a river" in world.last_post
    assert len(world.game().running) == 2


async def test_the_report_gives_the_morale_that_reinforcements_bring(world):
    await land.mustered(world, {"nation": "France", "troops": "10I"})
    orders = {"chit": "probe", "reinforcements": "10M, strategy 5"}
    await world.alice.fill("Chit with orders", world.alice.dms[-1], **orders)
    world.load_dice(*[1] * 7)
    await world.bob.press("Defend")
    assert "Reinforced, its morale is 3.0 before losses." in world.said


async def test_real_dice_number_a_group_as_the_report_does(world):
    await desk.founded(world, "land", "France, Austria")
    await world.carol.type("game dice", physical=True)
    await land.mustered(world)
    orders = {"chit": "probe", "reinforcements": "10M, strategy 5"}
    await world.alice.fill("Chit with orders", world.alice.dms[-1], **orders)
    await world.bob.press("Defend")
    for player in (world.alice, world.bob):
        await player.fill("Type the dice", faces="1")
    assert "group 1" in world.said


async def test_a_defender_gets_away_from_a_flank_force_that_fails(world):
    await land.mustered(world, FRENCH | {"leader": "Mack 126"})
    world.load_dice(6, 1, 1, 6)
    await land.chits_picked(world, "Outflank", "Withdraw")
    assert "**Austria** gets away." in world.said


async def test_survivors_too_long_for_the_form_are_not_filled_in(world):
    await desk.founded(world, "land", "France, Austria")
    troops = ";".join(["1I", *(f"{each} 1M1I1K1C1A1G" for each in list(Country)[-18:])])
    await land.mustered(world, {"nation": "France", "troops": troops})
    await land.chits_picked(world, "Probe", "Withdraw")
    await land.accepted(world)
    assert not filled_in(await world.alice.click("Give the army", world.alice.dms[-1]))["troops"]


async def test_the_french_report_speaks_of_no_fleet(world):
    await desk.founded(world, "land", "France, Austria")
    await world.carol.type("game language", language="fr")
    await world.alice.type("land battle", opponent=world.bob)
    await world.bob.press("Accepter")
    for player, army in ((world.alice, FRENCH), (world.bob, AUSTRIAN)):
        await player.fill("Give the army", player.dms[-1], **army)
    world.load_dice(*FRANCE_WINS)
    await land.chits_picked(world)
    assert "**Autriche**, Bob" in world.said
    assert "perd **0 facteur**" in world.said
    assert "Autriche a rompu au round 2" in world.said
    assert "flotte" not in world.said


async def test_an_umpire_who_plays_cannot_call_off_alone_once_he_has_seen_the_chits(world):
    alice, bob = world.alice, world.bob
    await alice.type("game create", kind="land", name="1805", sides="France, Austria")
    await alice.press("Take the seat", await alice.type("game seat", player=alice, side="France"))
    await desk.seated_by(alice, bob, "Austria")
    await land.mustered(world)
    await alice.fill("Chit with orders", alice.dms[-1], chit="probe", guard="rounds")
    await bob.press("Defend", bob.dms[-1])
    await alice.press("Call off")
    assert world.game().motions
    assert world.game().running


async def test_a_substitute_who_is_also_challenged_is_asked_to_accept_his_place(world):
    await desk.founded(world, "land", "France, Austria")
    await land.mustered(world)
    await world.alice.type("land battle", opponent=world.bob)
    await world.carol.type("game replace", player="Bob", substitute=world.dave)
    assert "Accept your place" in (await world.dave.type("todo")).text
