import csv
import io
from dataclasses import replace

from bot.limits import PERSON_DRAFTS
from tests.harness import desk
from tests.harness.orders import army_of, at_turn_one, begin, drafted, mustered, panel, shared_out


async def test_an_upload_is_previewed_and_saved_only_when_confirmed(world):
    await desk.founded(world, "orders", "France, Britain")
    preview = await world.alice.type("orders army", file=army_of(10))
    assert "**10 units** · 8 infantry · 2 artillery" in preview.text
    assert "no army yet" in (await world.alice.type("orders army")).text
    await world.alice.press("Use this army", preview)
    assert "U9" in (await world.alice.type("orders army")).text
    assert "U9" not in world.said


async def test_the_preview_names_an_encoding_that_is_not_unicode(world):
    await desk.founded(world, "orders", "France, Britain")
    text = "Division,Name,Arm\r\n1ÈRE DIVISION,1/27,infantry\r\n"
    note = "read as Windows-1252. If accents look wrong, save it as .xlsx or CSV UTF-8."
    for encoding in ("utf-8", "utf-16", "cp1252"):
        preview = await world.alice.type("orders army", file=("a.csv", text.encode(encoding)))
        assert "1ÈRE DIVISION" in preview.text
        assert (note in preview.text) == (encoding == "cp1252")
    assert "1ÈRE DIVISION" in (await world.alice.press("Use this army", preview)).text


async def test_every_problem_is_given_with_its_row_and_nothing_can_be_confirmed(world):
    await desk.founded(world, "orders", "France, Britain")
    rows = "Name,Arm\nGood,infantry\n" + "".join(f"Bad {n},zeppelins\n" for n in range(30))
    preview = await world.alice.type("orders army", file=("a.csv", rows.encode()))
    assert "Row 3:" in preview.text
    assert "Row 32:" in world.download(preview).decode()
    assert "Use this army" not in preview.buttons


async def test_a_pasted_list_is_kept_for_correction(world):
    await desk.founded(world, "orders", "France, Britain")
    wrong = await world.alice.fill(
        "Paste a list", await world.alice.type("orders army"), rows="Name\tArm\n1/27\tzeppelins"
    )
    form = await world.alice.click("Correct it", wrong)
    assert "zeppelins" in form.modal["components"][0]["component"]["value"]
    assert (
        "Use this army"
        in (await world.alice.submit(form, rows="Name\tArm\n1/27\tinfantry")).buttons
    )


async def test_a_second_import_shows_the_differences_and_keeps_the_orders(world):
    await mustered(world, units=5)
    await world.alice.press(
        "Give the order", await drafted(world.alice, "U1", "Defend", position="the mill")
    )
    _name, data = army_of(6)
    preview = await world.alice.type(
        "orders army", file=("b.csv", data.replace(b"U0 Brigade,U2,infantry\n", b""))
    )
    assert "**Added**: U1 Brigade, U5" in preview.text
    assert "**Removed**: U2" in preview.text
    await world.alice.press("Use this army", preview)
    assert "the mill" in (await world.alice.type("orders why", unit="U1")).text


async def test_an_army_is_built_by_command_and_exported_without_formulas(world):
    await desk.founded(world, "orders", "France, Britain")
    await world.alice.type("orders add", name="Guard", kind="brigade", rating=4)
    page = await world.alice.type("orders add", name="=1+1", kind="infantry", under="Guard")
    assert (
        "a larger one"
        in (await world.alice.type("orders add", name="X", kind="corps", under="Guard")).text
    )
    exported = world.download(await world.alice.press("Download", page))
    cells = [cell for row in csv.reader(io.StringIO(exported.decode("utf-8-sig"))) for cell in row]
    assert any("=1+1" in cell for cell in cells)
    assert not any(cell.startswith("=") for cell in cells)
    assert (
        "No unit differs" in (await world.alice.type("orders army", file=("a.csv", exported))).text
    )


async def test_a_player_holds_what_is_under_his_general_and_nobody_else_holds(world):
    await mustered(world)
    await shared_out(world)
    await begin(world)
    await world.carol.press("Go on to turn 1")
    assert "(3): 1/9L, 1/27, 2/27" in (await panel(world.dave)).text
    assert "(5): 1/45" in (await panel(world.alice)).text
    anothers = await world.dave.type("orders give", unit="2e Hussards")
    assert "takes no orders from you" in anothers.text
    assert anothers.buttons == ["Write"]


async def test_once_the_battle_begins_only_the_umpire_changes_an_army(world):
    await at_turn_one(world)
    before = world.stored()
    for command, options in (
        ("orders army", {"file": army_of(5)}),
        ("orders add", {"name": "Guard", "kind": "infantry"}),
        ("orders command", {"player": world.alice, "general": "Brigade Morel"}),
    ):
        assert "only the umpire" in (await world.alice.type(command, **options)).text
    assert world.stored() == before
    assert (
        "Guard is added"
        in (await world.carol.type("orders add", name="Guard", kind="infantry", side="France")).text
    )


async def test_a_list_is_not_asked_of_a_player_who_may_not_change_the_army(world):
    await mustered(world)
    earlier = await world.alice.type("orders army")
    await begin(world)
    assert (await world.alice.type("orders army")).buttons == ["Download"]
    assert "only the umpire" in (await world.alice.press("Paste a list", earlier)).text


async def test_the_umpire_is_offered_the_generals_of_the_player_whom_he_names(world):
    async def offered(asker):
        found = await asker.member.autocomplete(
            asker.channel, "orders command", "general", "Morel", player=world.alice.member
        )
        return [choice["name"] for choice in found]

    await mustered(world)
    assert await offered(world.carol) == ["Brigade Morel"]
    assert await offered(world.bob) == []


async def test_a_units_name_stays_plain_text(world):
    await desk.founded(world, "orders", "France, Britain")
    army = ("a.csv", b"Name,Arm\n*Old* Guard,infantry")
    await world.alice.press("Use this army", await world.alice.type("orders army", file=army))
    for page in (
        await world.alice.type("orders army"),
        await world.alice.type("orders give", unit="*Old* Guard"),
    ):
        assert r"\*Old\* Guard" in page.text


async def test_only_the_latest_preview_is_kept(world):
    await desk.founded(world, "orders", "France, Britain")
    await world.bob.type("orders army", file=army_of(5))
    first, last = [await world.alice.type("orders army", file=army_of(5, each)) for each in "AB"]
    assert len(world.sql("SELECT token FROM drafts")) == 2
    assert "has expired" in (await world.alice.press("Use this army", first)).text
    assert "B4" in (await world.alice.press("Use this army", last)).text


async def test_a_replaced_army_leaves_only_its_names_and_only_so_many(world, monkeypatch):
    await desk.founded(world, "orders", "France, Britain")
    for rows in (b"Old,infantry,unreliable", b"New,infantry,steady"):
        preview = await world.alice.type("orders army", file=("a.csv", b"Name,Arm,Gossip\n" + rows))
        await world.alice.press("Use this army", preview)
    stored = world.game().dump()
    assert [word in stored for word in ("Old", "unreliable", "steady")] == [True, False, True]
    monkeypatch.setattr("rules.orders.muster.MAX_DROPPED", 1)
    assert "drop at most 1" in (await world.alice.type("orders army", file=army_of(1))).text


async def test_columns_and_arms_are_explained_without_editing_the_file(world):
    alice = world.alice
    await desk.founded(world, "orders", "France, Britain")
    rows = "Truppe;Gattung\nAubry;Stab\n1/8;Jäger zu Fuß\nWagons;Tross\nUlanen;Reiter\n2/8;REITER"
    page = await alice.type("orders army", file=("a.csv", rows.encode()))
    page = await alice.choose(page, "Truppe: Aubry, 1/8, Wagons")
    await world.restart()
    page = await alice.choose(page, "Gattung: Stab, Jäger zu Fuß, Tross", nth=1)
    assert "1 more arm follows" in page.text
    for meaning in ("a general", "light infantry", "not a unit: skip these rows", "cavalry"):
        assert "Use this army" not in page.buttons
        page = await alice.choose(page, meaning)
    assert "Row 4: Skipped this row of “Tross”" in page.text
    saved = await alice.press("Use this army", page)
    assert "**3 units** · 1 light infantry · 2 cavalry" in saved.text
    assert "Aubry" in saved.text


async def test_answers_can_be_forgotten_and_only_the_latest_file_is_kept(world):
    alice = world.alice
    await desk.founded(world, "orders", "France, Britain")
    file = "a.csv", b"Name,Arm\n1st,Carabiniers"
    first = await alice.choose(await alice.type("orders army", file=file), "infantry")
    first = await alice.press("Forget my answers", first)
    assert "What is “Carabiniers”?" in first.text
    await alice.type("orders army", file=file)
    assert len(world.sql("SELECT token FROM drafts WHERE token LIKE 'army-file%'")) == 1
    assert "has expired" in (await alice.choose(first, "cavalry")).text


async def test_any_column_of_a_wide_sheet_can_be_picked(world):
    await desk.founded(world, "orders", "France, Britain")
    rows = "".join(f"h{n}," for n in range(99)) + "Arm\n" + "x," * 98 + "Guard,infantry"
    page = await world.alice.type("orders army", file=("a.csv", rows.encode()))
    assert "**1 unit**" in (await world.alice.choose(page, "h98: Guard")).text


async def test_with_no_room_to_keep_the_file_its_problems_are_still_given(world, monkeypatch):
    await desk.founded(world, "orders", "France, Britain")
    monkeypatch.setattr("bot.engine.access.drafts.PERSON_DRAFTS", replace(PERSON_DRAFTS, most=0))
    page = await world.alice.type("orders army", file=("a.csv", b"Name,Arm\n1st,Carabiniers"))
    assert "Row 2:" in page.text
    assert "unfinished drafts" in page.text
    assert not page.menus
