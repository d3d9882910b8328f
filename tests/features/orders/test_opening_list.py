import pytest

from bot.sandbox.simulator import Player
from tests.harness import desk, orders

LIST = "Write them as a list"


def army(names, units):
    """Two divisions of three brigades and a battery, and a brigade of horse."""
    rows = ["Division,Brigade,Name,Arm"]
    for n in range(units - 8):
        rows.append(
            f"{names[n % 6 // 3]} Division,{names[2 + n % 6]} Brigade,{n % 2 + 1}/{n + 10},infantry"
        )
    rows += [f"{name} Division,,{name} Battery {n},artillery" for name in names[:2] for n in "AB"]
    rows += [f",{names[8]} Brigade,{n} Dragoons,cavalry" for n in ("3rd", "4th", "13th", "20th")]
    return "army.csv", "\n".join(rows).encode()


FRENCH = ["Gérard", "Vasseur", "Aubry", "Brisson", "Carel", "Dumas", "Estève", "Fabre", "Lacour"]
BRITISH = ["Stanhope", "Corbet", "Ashby", "Blake", "Carne", "Dalby", "Eyre", "Finch", "Lumsden"]
ALICE = """Ordres initiaux
France : Fixer l’ennemi au village.
Tourner sa droite par les hauteurs avant midi.

1. Aubry : attaquer les hauteurs jusqu’à la route
2. Brisson : appuyer Aubry
3. Carrel : tenir ; si la ligne cède, défendre le gué
4. canons : soutenir Aubry
5. Lacour : exploiter"""
DAVE = """Dumas\tattaquer\tle pont\tle village
Estève\tattaquer\tle gué
Fabre\ttenir
Vasseur Battery A\tinterdire\tle pont
Vasseur Battery B\tneutraliser\tla batterie de l’église"""
BOB = """• Ashby – hold the ridge for 3 turns, then attack south as far as the brook
• Blake – defend “the knoll”
• Carne – advance to the chapel
• Stanhope’s guns – support Blake
• the 13th Dragoons cover 1/10
• the rest hold"""
ERIN = "Dalby, Eyre: defend the village; Finch support Dalby; guns interdict the bridge"


@pytest.mark.slow
async def test_a_battle_of_79_units_gets_its_opening_orders_in_20_taps(world, monkeypatch):
    alice, bob, dave, erin = world.alice, world.bob, world.dave, world.join("Erin")
    await desk.founded(world, "orders", "France, Britain")
    for chief, junior, side, names, units in (
        (alice, dave, "France", FRENCH, 40),
        (bob, erin, "Britain", BRITISH, 39),
    ):
        await chief.press("Use this army", await chief.type("orders army", file=army(names, units)))
        await desk.seated(world, junior, side)
        await chief.type("orders command", player=junior, general=f"{names[1]} Division")
        await chief.type("orders command", player=chief, general=side)
    await orders.begin(world)
    taps = []
    for act in ("type", "click", "select", "submit"):
        real = getattr(Player, act)
        monkeypatch.setattr(
            Player, act, lambda *a, _real=real, **k: taps.append(1) or _real(*a, **k)
        )

    pages = {
        p: await p.fill(LIST, orders=t)
        for p, t in zip((alice, dave, bob, erin), (ALICE, DAVE, BOB, ERIN), strict=True)
    }
    assert "Give these orders" not in pages[alice].buttons
    pages[alice] = await alice.press("Carel Brigade", pages[alice])
    pages[dave] = await dave.fill("Fill it in", pages[dave], limit="la crête")
    pages[bob] = await bob.press("Defend", pages[bob])
    assert not any(each.dispatches for each in world.game().state.armies.values())
    for player, page in pages.items():
        await player.press("I am ready", await player.press("Give these orders", page))

    battle = world.game().state
    assert len(taps) == 20  # As docs/orders.md says. The aim is 30 at most.
    assert battle.turn == 1
    ordered = [sum(bool(a.post(u).order) for u in a.units()) for a in battle.armies.values()]
    assert ordered == [40, 39]
    assert "le gué, as far as la crête" in (await dave.type("orders why", unit="1/14")).text
    assert "> Tourner sa droite" in (await alice.type("orders why", unit="France")).text


@pytest.mark.slow
async def test_nothing_typed_is_lost_and_a_list_is_given_once(world):
    alice, text = world.alice, "1/27 hold\nMurat: exploit\n1/45 defend <b>@everyone</b>"
    await orders.mustered(world)
    await orders.begin(world)
    page = await alice.press("Leave it out", await alice.fill(LIST, orders=text))
    assert "Not taken as an order: Murat: exploit" in page.text
    page = await alice.press("Undo my last answer", page)
    page = await alice.fill("Type the name", page, name="14e dragons")
    await world.restart()
    page = await alice.fill("Correct the list", page, orders=f"2/45 hold\n{text}")
    assert "14e Dragons: **Exploit**" in page.text
    give = page.button_id("Give these orders", 0)
    assert "4 orders are given" in (await alice.press("Give these orders", page)).text
    assert "has been used" in (await world.press_by_id(alice, give)).text

    late = await alice.fill(LIST, await alice.type("orders give"), orders="1/27 defend the mill")
    await orders.go_on(world)
    refused = await alice.press("Give these orders", late)
    assert "are closed" in refused.text
    assert "Correct it" in refused.buttons
    await desk.roll_back(world.carol)
    assert len(world.game().state.army("side:1").dispatches) == 4


async def test_the_umpire_writes_a_list_for_an_absentee_who_is_told(world):
    await orders.mustered(world)
    await orders.shared_out(world)
    await orders.begin(world)
    carol = world.carol
    for player in (world.alice, world.bob):
        await player.press("I am ready")
    page = await carol.press("Answer for them", await carol.type("game answer"))
    await carol.press("Give these orders", await carol.fill(LIST, page, orders="all hold"))
    army = world.game().state.army("side:1")
    ordered = [unit for unit in army.units() if army.post(unit).order]
    assert ordered
    assert {army.holder(unit) for unit in ordered} == {
        army.commands[army.roster[ordered[0]].parent]
    }
    assert "Opening orders" in world.dave.dms[-1].text
