"""Games played in French, through the real bot."""

import pytest

from bot.features.empires.sheets import cells
from bot.features.orders.armies.oob_words import USUAL_WORDS
from bot.i18n import LANGUAGES, _, speaking
from bot.message import name
from rules.empires.nations import Nation
from rules.naval import Chit
from rules.naval.fleet_text import read_fleet
from rules.naval.ships import Ship, Ships
from rules.orders.oob import vocabulary
from tests.harness import battles, desk
from tests.harness.ccn import sides

SHEET_WORDS = (vocabulary.ARMS, vocabulary.FORMATIONS, vocabulary.LEVELS)


@pytest.fixture
def french(world):
    with world.speaking("fr"):
        yield world


def spaced(text):
    """Without the no-break spaces, which cannot be told from others in a test."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


async def seated(world, **players):
    for player, side in players.items():
        await world.carol.type("game seat", player=getattr(world, player), side=side)
        await getattr(world, player).press("Accepter")


async def test_a_naval_battle(french):
    alice, bob = french.alice, french.bob
    await alice.type("naval battle", opponent=bob)
    await bob.press("Accepter")
    await alice.fill("Donner la flotte", nation="britain", ships="20 vaisseaux, 4 frégates")
    await bob.fill("Donner la flotte", nation="france", ships="9 vaisseaux lourds")
    assert "C’est noté : **Mêlée**" in spaced((await alice.press("Mêlée")).text)
    await bob.press("Ligne de bataille")
    report = spaced(french.said)
    assert "**Grande-Bretagne** a choisi **Mêlée**\n" in report
    assert "amiral par défaut" in report
    assert "(picture: Grande-Bretagne, du début à la fin : navires 24," in report


async def test_a_melee(french):
    panel = await french.alice.type(
        "ccn melee",
        attacker="cuirassiers francais",
        defender="British line",
        opponent=french.bob,
    )
    assert "**Cuirassiers français** : 4 blocs, terrain découvert" in spaced(panel.text)
    french.load_dice(*sides("AI"))
    await french.alice.press("Attaquer", panel)
    await french.bob.press("Former le carré")
    assert "**Le carré frappe en premier** · Ligne britannique · 1 dé" in french.said
    assert "retirer 1 bloc (il en reste 3)" in french.said


@pytest.mark.slow
async def test_a_turn_of_orders(french):
    umpire, alice, bob = french.carol, french.alice, french.bob
    await umpire.type("game create", kind="orders", name="Talavera", sides="France, Alliés")
    await seated(french, alice="France", bob="allies")
    await umpire.press("Utiliser les armées d’exemple", await umpire.type("orders desk"))
    await umpire.press("Commencer la bataille")
    await umpire.press("Passer au tour 1", await umpire.type("orders desk"))
    draft = await alice.press("Tenir", await alice.type("orders give", unit="14e Dragons"))
    assert "au plus tôt au **tour" in (await alice.fill("Envoyer un aide de camp", draft)).text
    for player in (alice, bob):
        panel = await player.type("orders markers")
        line = "artillerie tir; cavalerie esquive"
        await player.press("Verrouiller", await player.fill("Saisir une ligne", panel, line=line))
    assert "## Tour 1 : les marqueurs" in spaced(french.said)
    assert "Esquive" in french.said
    await umpire.press("Finir le tour", await umpire.type("orders desk"))
    assert "Tour 2 : marqueurs" in spaced(french.last_post)


async def test_a_campaign_page(french):
    await french.carol.type("campaign start", month=8, year=1805)
    assert "La campagne commence en août 1805" in french.said
    await seated(french, alice="Britain")
    page = await french.alice.type("campaign navy")
    page = await french.alice.fill("Former une flotte", page, ships="5 vaisseaux", place="Brest")
    assert "Grande-Bretagne 1" in page.text
    assert "Marine initiale" in (await french.alice.press("Grand livre", page)).text


async def test_private_messages_follow_the_reader_and_public_ones_the_game(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    with world.speaking("fr"):
        assert "**Mêlée**" in (await world.alice.press("Melee")).text
    assert "to pick a chit" in world.said
    assert (await world.carol.type("game language", language="fr")).text.startswith("✅ Done.")
    assert "doit choisir une tactique" in world.said
    assert "Recorded: **Evade**" in (await world.bob.press("Evade")).text
    assert "a choisi **Esquive**" in world.said


@pytest.mark.parametrize(("features", "said"), [([], "lance"), (["COMMUNITY"], "rolls")])
async def test_only_a_community_server_sets_the_language_of_its_posts(world, features, said):
    world.env.bot.get_guild(world.guild.id).features = features
    await world.bob.type("roll", dice="1d6")
    with world.speaking("fr"):
        await world.alice.type("roll", dice="1d6")
    assert f"**Alice** {said} " in world.last_post


@pytest.mark.parametrize("locale", ["en-US", "fr", "de"])
@pytest.mark.parametrize(
    ("kind", "setting", "value"),
    [
        ("Orders and markers (Les Aigles)", "order test", "the umpire decides"),
        ("ordres et marqueurs les aigles", "Test d'ordre", "l'arbitre decide"),
    ],
)
async def test_kinds_settings_and_values_are_typed_in_any_language(
    world, locale, kind, setting, value
):
    with world.speaking(locale):
        await world.carol.type("game create", kind=kind, name="1809", sides="A, B")
        await world.carol.type("game rules", setting=setting, value=value)
    assert "Order test: **the umpire decides**" in (await world.carol.type("game rules")).text


async def test_units_typed_in_another_language_are_suggested_in_the_readers(world):
    found = await world.alice.member.autocomplete(world.channel, "ccn melee", "attacker", "vieille")
    assert [choice["name"] for choice in found] == ["French Old Guard"]
    slip = await world.alice.type("ccn fire", attacker="ligne francaize", defender="British line")
    assert "Did you mean French line?" in slip.text


@pytest.mark.parametrize("faces", ["I I S F A", "iisda", "infanterie infantry sabre drapeau A"])
async def test_faces_are_typed_in_any_language(world, faces):
    await desk.founded(world, "ccn")
    await world.carol.type("game dice", physical=True)
    panel = await world.alice.type("ccn fire", attacker="British line", defender="French line")
    await world.alice.press("Attack", panel)
    await world.alice.fill("Type the dice", faces=faces)
    assert "💂 💂 ⚔️ 🚩 💣" in world.said


async def test_real_dice_are_asked_for_in_the_games_language(world):
    await desk.founded(world)
    await world.carol.type("game dice", physical=True)
    await world.carol.type("game language", language="fr")
    await world.alice.type("naval battle", opponent=world.bob)
    await world.bob.press("Accepter")
    await world.alice.fill("Give the fleet", **battles.BRITISH)
    await world.bob.fill("Give the fleet", **battles.FRENCH)
    await battles.chits_picked(world)
    assert "sur la table. Round 1, tir, par l’attaquant" in spaced(world.said)


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_is_shown_in_one_language_is_read_in_another(language):
    with speaking(language):
        shown = {member: name(member) for member in (*Nation, *Chit, *Ship)}
        offered = [(words, _(USUAL_WORDS[word])) for words in SHEET_WORDS for word in words.usual]
    assert [cells.nation(shown[nation]) for nation in Nation] == list(Nation)
    assert [cells.member_of(Chit, shown[chit]) for chit in Chit] == list(Chit)
    assert [read_fleet(f"2 {shown[ship]}") for ship in Ship] == [Ships.of({s: 2}) for s in Ship]
    assert [word for words, word in offered if words.get(word) is None] == []


async def test_two_who_are_awaited_take_a_plural_verb(french):
    await french.alice.type("naval battle", opponent=french.bob)
    await french.bob.press("Accepter")
    assert "Alice et Bob doivent" in (await french.alice.type("game status")).text
