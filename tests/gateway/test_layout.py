import pytest
from discord import ui

from bot.gateway.layout import pages_of
from bot.message import Button, Divider, Note, Offer, PanelStart
from tests.harness import battles


async def test_a_long_note_is_split_within_the_limits_and_loses_nothing():
    lines = [f"🎲 line {n} " + "x" * 90 for n in range(200)]
    buttons = [Button(str(n), str(n)) for n in range(60)]
    offers = [Offer("offer", Button(str(n), str(n))) for n in range(60, 90)]
    pages = await pages_of(Note("\n".join(lines), Divider(), "y" * 9000, *buttons, *offers))
    items = [item for page in pages for item in page.view.walk_children()]
    text = "\n".join(item.content for item in items if isinstance(item, ui.TextDisplay))
    assert text.splitlines()[:200] == lines
    assert text.count("y") == 9000
    assert [item.label for item in items if isinstance(item, ui.Button)] == list(
        map(str, range(90))
    )
    assert all(page.view.content_length() <= 4000 for page in pages)
    assert all(page.view.total_children_count <= 40 for page in pages)


async def test_two_buttons_to_one_place_both_lead_there(world):
    await battles.mustered(world)
    same = world.posts[-1].button_id("Open my prompt", 0)
    [page] = await pages_of(Note(Button("One", same), Offer("or", Button("Two", same))))
    ids = {item.custom_id for item in page.view.walk_children() if isinstance(item, ui.Button)}
    assert len(ids) == 2
    for each in ids:
        assert "Pick your chit" in (await world.press_by_id(world.alice, each)).text


def parts(page, kind):
    return [item for item in page.view.walk_children() if isinstance(item, kind)]


async def test_a_panel_that_does_not_fit_below_another_begins_a_new_message():
    def panel(name):
        return Note(PanelStart(), name, *(Button(f"{name}{n}", f"{name}{n}") for n in range(20)))

    pages = await pages_of(Note("Remarks", panel("a"), panel("b")))

    assert [{each.label[0] for each in parts(page, ui.Button)} for page in pages] == [{"a"}, {"b"}]


@pytest.mark.parametrize("how", [{"just_one": True}, {}], ids=["status post", "panel"])
async def test_what_must_be_one_message_keeps_its_buttons_and_has_all_its_text_in_a_file(how):
    lines = [f"🎲 line {n} " + "x" * 90 for n in range(200)]
    [page] = await pages_of(Note(PanelStart(), *lines, Button("Lock", "lock"), "Due"), **how)

    assert [each.label for each in parts(page, ui.Button)] == ["Lock"]
    assert page.files[0].fp.read().decode().splitlines() == [*lines, "Due"]
    assert 3000 < page.view.content_length() <= 4000
