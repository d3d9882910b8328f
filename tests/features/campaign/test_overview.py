"""The public page, and what is changed from it."""

import io

from PIL import Image

from bot.features.campaign.overview.picture import picture
from rules.campaign.books.diplomacy import Score
from rules.campaign.books.state import MAJORS, month_of
from tests.harness import desk
from tests.harness.campaign import form, ledger, started


async def page(player):
    return await player.type("campaign map")


async def in_sequence(world):
    await started(world)
    await world.carol.press("Run the sequence", await page(world.carol))


async def test_an_umpire_who_plays_enters_a_campaign_that_moves_in(world):
    await in_sequence(world)
    await desk.umpire_seated(world, "Russia")
    await world.carol.fill(
        "Wars and alliances",
        await page(world.carol),
        wars="Great Britain-France, Spain v Britain",
        alliances="France and Spain",
        truces="Austria-France July 1807",
    )
    await world.carol.fill(
        "Points and goals",
        await page(world.carol),
        political="France 4\nSpain: -2",
        victory="France 31",
        goals="France 400",
        why="moving in",
    )
    await world.restart()
    seen = await page(world.alice)
    for line in (
        "Britain–France at war\n⚔️ Britain–Spain at war",
        "France–Spain allied",
        "Austria–France: no war before July 1807",
        "**France** · 4 PP · 31 VP · goal 400",
        "**Spain** · −2 PP · 0 VP",
    ):
        assert line in seen.text
    assert "Wars and alliances" not in seen.buttons

    await world.carol.fill("Wars and alliances", await page(world.carol), wars="Britain-France")
    assert "Wars and alliances: Britain–Spain at peace." in world.said
    await desk.roll_back(world.carol, steps=1)
    assert "Britain–Spain" in (await page(world.alice)).text


async def test_the_umpire_is_told_every_problem_and_cannot_overwrite_a_change(world):
    await in_sequence(world)
    refused = await world.carol.fill(
        "Wars and alliances",
        await page(world.carol),
        wars="Britain-Frnace\nSpain\nRussia-Turkey",
        alliances="Turkey-Russia, France-Holland",
    )
    for problem in ("mean France?", "two nations", "Russia–Turkey cannot", "only major powers"):
        assert problem in refused.text
    assert "Nobody is at war." in (await page(world.bob)).text

    opened = await world.carol.click("Points and goals", await page(world.carol))
    await world.bob.fill("Change PP: France", await page(world.bob), change="2", why="Ulm")
    late = await world.carol.submit(opened, victory="Spain 3", why="a slip")
    assert "changed while the form was open" in late.text
    assert "**France** · 2 PP" in (await page(world.bob)).text


async def test_a_player_changes_his_own_points_once_with_a_posted_reason(world):
    await in_sequence(world)
    forms = [await world.bob.click("Change PP: France", await page(world.bob)) for _ in range(2)]
    for opened in forms:
        await world.bob.submit(opened, change="-3", why="lost *Ulm*")
    assert world.said.count(r"**France** books **−3** PP, and now has −3: lost \*Ulm\*") == 1
    assert "Political points −3" in await ledger(world.bob)
    assert "Change PP: France" not in (await page(world.alice)).buttons


async def test_points_and_strengths_are_secret_until_they_are_made_public(world):
    await started(world)
    await form(world.alice, "12S 2f")
    seen = (await page(world.bob)).text
    assert "12S" not in seen
    assert "PP" not in seen
    await world.carol.type("game rules", setting="Fleet strengths are open", value="on")
    assert "Britain 1 · 12S 2f" in (await page(world.bob)).text


def test_the_picture_holds_a_whole_campaign_and_says_what_it_shows():
    first = month_of(1805, 1)
    scores = [
        Score(first + n, dict.fromkeys(MAJORS, 10 - n), dict.fromkeys(MAJORS, 3 * n))
        for n in range(132)
    ]
    shown = picture(scores)
    assert "Spain: political points from 10 to −121, victory points from 0 to 393" in shown.alt_text
    image = Image.open(io.BytesIO(shown.draw()))
    assert "#2f5d94" in {"#{:02x}{:02x}{:02x}".format(*rgb) for _, rgb in image.getcolors(2**16)}
