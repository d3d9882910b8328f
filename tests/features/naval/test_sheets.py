import io
import re
from datetime import date

import pytest
from openpyxl import Workbook

from bot.errors import Refused
from bot.features.empires.sheets import files
from bot.features.naval.layouts import LAYOUTS
from rules.empires.nations import Nation
from rules.naval import HouseRules
from rules.naval.sheets import Topic
from tests.harness import battles, campaign, desk

MATRIX, COMBAT, COMMANDERS, PURSUIT, MORALE, ADMIRALS, NAVIES = Topic
shipped = HouseRules.shipped
HOWE = "britain,Lord Howe,,44A,,\n"


def text_of(topic):
    return files.write(LAYOUTS[topic], shipped(topic)).decode("utf-8-sig").replace("\r\n", "\n")


def edited(topic, old, new):
    assert old in text_of(topic)
    return text_of(topic).replace(old, new)


def read(topic, text, encoding="utf-8"):
    return files.read(topic, LAYOUTS[topic], text.encode(encoding), HouseRules()).rows


def dated(text, spell):
    return re.sub(r"T(\d)-(\d)", lambda m: spell(int(m[1]), int(m[2])), text)


async def upload(player, topic, text):
    return await player.type("naval sheet", which=topic.value, file=("ours.csv", text.encode()))


async def adopt(player, topic, text):
    return await player.press("Use this sheet", await upload(player, topic, text))


@pytest.mark.parametrize("topic", Topic)
def test_a_download_is_read_back_however_it_is_saved(topic):
    text = text_of(topic)
    assert not re.search(r"(?<!T)\d-\d", text)
    heading, *lines = text.splitlines()
    french = "Règles du club\n\n" + text.replace(",", ";").replace(".", ",")
    turned = [",".join(line.split(",")[::-1]) for line in [heading.upper(), *lines[::-1]]]
    in_one_column = "".join(f'"{line}"\n' for line in text.splitlines())
    for saved in (text, french, "\n".join(turned), in_one_column):
        assert read(topic, saved, "cp1252") == shipped(topic)


def test_a_refusal_names_an_encoding_that_is_not_unicode():
    with pytest.raises(Refused, match=r"(?s)Ã‰meriau.*read as Windows-1252"):
        read(ADMIRALS, text_of(ADMIRALS) + "france,Ã‰meriau,,22B,,\nspain,Córdova,,22B,,", "cp1252")


def test_a_sheet_in_one_column_keeps_letters_that_could_pass_for_windows_1252():
    text = text_of(ADMIRALS) + "france,Émeriau,,22B,,\nfrance,朗规淮敷朗规,,22B,,"
    in_one_column = "".join(f'"{line}"\n' for line in text.splitlines())
    assert read(ADMIRALS, in_one_column, "utf-8-sig")[-1]["name"] == "朗规淮敷朗规"


def test_displayed_names_and_percentages_are_read():
    assert read(MATRIX, edited(MATRIX, "line_of_battle", "Line of Battle")) == shipped(MATRIX)
    assert read(NAVIES, edited(NAVIES, "britain", "Great Britain")) == shipped(NAVIES)
    assert read(COMBAT, edited(COMBAT, ",10,", ",10 %,")) == shipped(COMBAT)


def test_a_workbook_with_dates_and_percentages_is_read():
    book, saved = Workbook(), io.BytesIO()
    book.active.append(list(shipped(COMBAT)[0]))
    for table, die, percent, morale in (row.values() for row in shipped(COMBAT)):
        day = date(2026, int(table[2]), int(table[0]))
        book.active.append([day, int(die), int(percent) / 100, float(morale)])
    for cell in book.active["C"]:
        cell.number_format = "0%"
    book.save(saved)
    assert files.read(COMBAT, LAYOUTS[COMBAT], saved.getvalue(), HouseRules()).rows == shipped(
        COMBAT
    )


@pytest.mark.parametrize("topic", [MATRIX, COMBAT, PURSUIT])
@pytest.mark.parametrize(
    "spell",
    [
        lambda a, b: f"{a}-{['Jan', 'Feb', 'Mar', 'Apr', 'May'][b - 1]}",
        lambda a, b: f"0{b}-{['janv', 'févr', 'mars', 'avr', 'mai'][a - 1]}",
        lambda a, b: f"2026-0{a}-0{b}",
        lambda a, b: f"0{a}/0{b}/2026",
        lambda a, b: str((date(2026, b, a) - date(1899, 12, 30)).days),
    ],
)
def test_the_unedited_rows_show_what_the_dates_were(topic, spell):
    text = edited(topic, *((",0.0", ",0.1") if topic is COMBAT else ("T1-1", "T1-2")))
    assert read(topic, dated(text, spell)) == read(topic, text) != shipped(topic)


@pytest.mark.parametrize(
    ("topic", "text", "cause"),
    [
        (PURSUIT, edited(PURSUIT, "T4-1", "4-Jan"), r"Row 2, column B .*4-Jan.* 1-4 or 4-1"),
        (PURSUIT, "morale_lost_below,table\n1.5,4-Jan\n2.5,3-Jan", "Row 2, column B .* a date"),
        (PURSUIT, edited(PURSUIT, "T4-1", "T6-1"), "Row 2, column B .* no such table"),
        (PURSUIT, edited(PURSUIT, "2.0", "1"), "Row 3, column A .* repeats row 2"),
        (PURSUIT, "morale_lost_below,table", "nothing below the headings"),
        (PURSUIT, text_of(MORALE), "No row has this sheet's headings"),
        (COMBAT, edited(COMBAT, "T1-1,4,0,0.2", "T1-1,4,0,0,2"), "Row 6, column E.* no heading"),
        (COMBAT, edited(COMBAT, "T1-1,4,0,0.2", "T1-1,4,0,0.25"), "Row 6, column D .* tenths"),
        (COMBAT, edited(COMBAT, "T1-1,4,0,", "T1-1,4,101,"), "Row 6, column C .* 0 to 100"),
        (COMBAT, edited(COMBAT, "T1-1,4,0,0.2\n", ""), "missing: `table = 1-1, die = 4`"),
        (COMBAT, edited(COMBAT, ",die,", ",dice,"), "Row 1 lacks these headings: `die`"),
        (MATRIX, edited(MATRIX, "evade,evade,1,any,,,no,yes\n", ""), "missing: .*evade.*evade"),
        (MATRIX, edited(MATRIX, "any,,,no,yes", "any,T1-1,T1-1,no,no"), "missing: .*round = 2"),
        (MATRIX, edited(MATRIX, "any,,,no,yes", "any,,,no,no"), "column E .* needs a table"),
        (MATRIX, edited(MATRIX, "melee,lozenge,3", "lozenge,melee,3"), "other way round"),
        (MATRIX, edited(MATRIX, "melee,melee,1,any", "melee,melee,1,a"), "Row 2, column D"),
        (COMMANDERS, edited(COMMANDERS, "5,1,1,1,1,1,1\n", ""), "own_tactical = 5"),
        (MORALE, edited(MORALE, "4.0", "0"), "Row 2, column B .* 1.0 to 6.0"),
        (MORALE, edited(MORALE, "britain", "britian"), "Row 2, column A .* mean Britain"),
        (MORALE, edited(MORALE, "spain,3.0\n", ""), "nation = spain"),
        (NAVIES, edited(NAVIES, "71", '"1,000"'), "Row 2, column B"),
        (ADMIRALS, edited(ADMIRALS, "34D", "36D"), "Row 2, column D"),
        (ADMIRALS, edited(ADMIRALS, "Pellew,Pellew", "@everyone,"), "Row 4, column B"),
        (ADMIRALS, edited(ADMIRALS, "Pellew,Pellew", "P" * 31 + ","), "up to 30"),
        (ADMIRALS, edited(ADMIRALS, "Pellew,Pellew", "None,"), "would not get this admiral"),
        (ADMIRALS, edited(ADMIRALS, "Huell,Huell", "NELSON,"), "row 2 is already called"),
        (
            ADMIRALS,
            text_of(ADMIRALS) + "".join(f"naples,N{n},,22A,,\n" for n in range(21)),
            "Row 43, column A .* at most 20",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_wrong_sheet_is_refused_with_its_cause(topic, text, cause):
    with pytest.raises(Refused, match=cause):
        read(topic, text)


async def test_with_no_game_the_shipped_sheet_is_given_and_cannot_be_replaced(world):
    shown = await world.dave.type("naval sheet", which=PURSUIT.value)
    assert b"1.0,T4-1" in world.download(shown)
    assert not shown.buttons
    await battles.accepted(world)
    assert "Only a lasting game" in (await upload(world.alice, PURSUIT, text_of(PURSUIT))).text


async def test_the_preview_names_an_encoding_that_is_not_unicode(world):
    await desk.founded(world)
    text = text_of(ADMIRALS) + "france,Émeriau,,22B,,\n"
    note = "read as Windows-1252. If accents look wrong, save it as .xlsx or CSV UTF-8."
    for encoding in ("utf-8", "cp1252"):
        file = "ours.csv", text.encode(encoding)
        preview = await world.carol.type("naval sheet", which=ADMIRALS.value, file=file)
        assert "Émeriau" in preview.text
        assert (note in preview.text) == (encoding == "cp1252")
        assert "Use this sheet" in preview.buttons


@pytest.mark.slow
async def test_a_battle_is_fought_on_the_chart_in_force_when_it_began(world):
    await desk.founded(world)
    await desk.at_the_chits(world)
    preview = await upload(world.carol, COMBAT, edited(COMBAT, "T5-1,2,10,", "T5-1,2,20,"))
    assert "`5-1, 2`: `casualty_percent` 10 → **20**" in preview.text
    assert not world.game().house.sheets
    await world.restart()
    await world.carol.press("Use this sheet", preview)
    assert "10 → **20**" in world.post_with("Ruled by Carol").text
    world.load_dice(3, 4, 1, 5, 6, 2, 4)
    await battles.chits_picked(world)
    assert "10% of 35 = 4 factors" in world.last_post

    await desk.at_the_chits(world)
    world.load_dice(3, 4)
    await battles.chits_picked(world)
    assert "20% of 35 = 7 factors" in world.post_with("Chits and forces").text
    chart = await world.dave.type("naval chart", yours="line_of_battle", his="melee")
    assert "20% 0.6" in chart.text


async def test_a_quick_battle_has_the_clubs_admirals_and_morale(world):
    await desk.founded(world)
    await adopt(world.carol, ADMIRALS, text_of(ADMIRALS) + HOWE)
    await adopt(world.carol, MORALE, edited(MORALE, "france,3.0", "france,3.5"))
    assert world.game().house.national_morale == {Nation.FRANCE: 35}
    await battles.mustered(world, battles.BRITISH | {"admiral": "Howe"})
    await battles.chits_picked(world)
    assert "Lord Howe 44A" in world.said
    assert "troops aboard · morale 3.6" in world.said


async def test_only_the_umpire_replaces_a_sheet_or_goes_back(world):
    await desk.founded(world)
    ours = edited(PURSUIT, "T4-1", "T5-1")
    assert "Only this game's umpire" in (await upload(world.alice, PURSUIT, ours)).text
    await adopt(world.carol, PURSUIT, ours)
    assert "No row differs" in (await upload(world.carol, PURSUIT, ours)).text
    shown = await world.dave.type("naval sheet", which=PURSUIT.value)
    assert b"1.0,T5-1" in world.download(shown)
    assert not shown.buttons
    shown = await world.carol.type("naval sheet", which=PURSUIT.value)
    await world.carol.press("Go back to the shipped sheet", shown)
    await world.carol.press("Use this sheet")
    assert "back to the shipped sheet" in world.last_post
    assert world.game().house == HouseRules()


async def test_without_an_umpire_the_players_must_agree(world):
    await desk.unumpired(world)
    await adopt(world.alice, MORALE, edited(MORALE, "4.0", "4.5"))
    assert "4.0 → **4.5**" in world.last_post
    assert world.game().house.british_morale == 40
    await world.bob.press("Agree")
    assert world.game().house.british_morale == 45


async def test_a_wrong_file_or_a_stale_preview_changes_nothing(world):
    await desk.founded(world)
    stale = await upload(world.carol, PURSUIT, edited(PURSUIT, "T4-1", "T4-2"))
    await adopt(world.carol, PURSUIT, edited(PURSUIT, "T4-1", "T5-5"))
    before = world.stored()
    assert "has changed since" in (await world.carol.press("Use this sheet", stale)).text
    assert "Row 2, column B" in (await upload(world.carol, MORALE, "nation,morale\nspain,x")).text
    without = re.sub(r"T5-5.*\n", "", text_of(COMBAT))
    assert (
        "lack table 5-5, which this sheet names: Pursuit chart"
        in (await upload(world.carol, COMBAT, without)).text
    )
    assert world.stored() == before


async def test_a_wholly_new_chart_fits_the_screen(world):
    await desk.founded(world)
    preview = await upload(world.carol, COMBAT, re.sub(r"\d\.\d", "9.9", text_of(COMBAT)))
    assert len(world.download(preview).splitlines()) == 200
    await world.carol.press("Use this sheet", preview)
    assert "more" in world.last_post


async def test_new_navies_stock_a_campaign_until_a_fleet_is_formed(world):
    await campaign.started(world)
    await adopt(world.carol, NAVIES, edited(NAVIES, "britain,71", "britain,50"))
    assert world.game().state.navies[Nation.BRITAIN].reserve.line == 50
    await campaign.form(world.alice, "10S")
    assert "too late" in (await upload(world.carol, NAVIES, text_of(NAVIES))).text


async def test_no_rollback_brings_back_an_admiral_who_was_dropped(world):
    await campaign.started(world)
    await campaign.form(world.alice, "10S")
    await campaign.place(world.alice, "Nelson")
    without = re.sub(r"britain,Nelson.*\n", "", text_of(ADMIRALS))
    assert "Take him off first" in (await upload(world.carol, ADMIRALS, without)).text
    await campaign.funded(world, "britain", money="10")

    await adopt(world.carol, ADMIRALS, text_of(ADMIRALS) + HOWE)
    assert "Preview" in (await world.carol.type("game rollback")).buttons
    preview = await upload(world.carol, ADMIRALS, text_of(ADMIRALS))
    assert "Nothing done before this can be rolled back" in preview.text
    await world.carol.press("Use this sheet", preview)
    assert "no step to undo" in (await world.carol.type("game rollback")).text


async def test_the_admirals_stay_while_a_campaign_battle_is_under_way(world):
    await campaign.started(world)
    await campaign.form(world.alice, "10S")
    await campaign.form(world.bob, "10S")
    await campaign.offer_battle(world.alice)
    assert "under way" in (await upload(world.carol, ADMIRALS, text_of(ADMIRALS) + HOWE)).text
    assert "Done" in (await adopt(world.carol, PURSUIT, edited(PURSUIT, "T4-1", "T5-1"))).text


async def test_a_refusal_names_several_faults_and_counts_the_rest(world):
    await desk.founded(world)
    refusal = await upload(world.carol, MORALE, "nation,morale\nspian,x\n" + "spain,9\n" * 50)
    *named, rest = [line for line in refusal.text.splitlines() if line.startswith("⚠️")]
    cells = [line[: line.index(" (")] for line in named[:3]]
    assert cells == ["⚠️ Row 2, column A", "⚠️ Row 2, column B", "⚠️ Row 3, column B"]
    wrong, repeated, missing = 52, 49, 11
    assert len(world.download(refusal).splitlines()) == wrong + repeated + missing
    assert rest == f"⚠️ …and {wrong + repeated + missing - len(named)} more"


def problems(topic, text):
    with pytest.raises(Refused) as refused:
        read(topic, text)
    return [line.partition(" (")[0] for line in str(refused.value).split("\n⚠️ ")]


def test_problems_of_every_kind_are_given_at_once():
    text = "morale_lost_below,table\nx,T1-1\n1,T9-9\n1,T1-1\n2,4-Jan\n3,3-Jan\n4,T1-1,5"
    cells = [line[:15] for line in problems(PURSUIT, text)]
    assert cells == [f"Row {row}, column {at}" for row, at in enumerate("ABABBC", 2)]


def test_every_missing_row_is_named_unless_it_is_only_misspelt():
    text = re.sub(r"T1-1,[45],.*\n", "", edited(COMBAT, "T2-1,0,", "T2-1,zero,"))
    assert problems(COMBAT, text)[1:] == [
        f"A row is missing: `table = 1-1, die = {die}`." for die in (4, 5)
    ]


def test_every_admiral_at_fault_is_named_once():
    rows = "spain,Ruiz,,22B,,\nfrance,Ruiz,,22B,,\nspain,None,,22B,,\nspain,Vela,,99,,"
    assert problems(ADMIRALS, f"nation,name,surname,ranks,year,trait\n{rows}") == [
        "Row 3, column B",
        "Row 4, column B",
        "Row 5, column D",
    ]


def test_a_dash_is_none():
    assert read(COMBAT, edited(COMBAT, "T1-1,0,0,0.0", "T1-1,0,-,—")) == shipped(COMBAT)
    assert read(MATRIX, edited(MATRIX, "any,,,no,yes", "-,-,0,-,yes")) == shipped(MATRIX)


async def test_a_total_is_skipped_with_a_note(world):
    await campaign.started(world)
    heading = text_of(NAVIES).splitlines()[0]
    text = f"{heading}\nspain,12,1,3,-\nnaples,–,-,1,0\nGrand total,12,1,4,0"
    assert [list(row.values()) for row in read(NAVIES, text)] == [
        ["spain", "12", "1", "3", "0"],
        ["naples", "0", "0", "1", "0"],
    ]
    preview = await upload(world.carol, NAVIES, text)
    assert "Row 4: Skipped a total." in preview.text
    assert "Use this sheet" in preview.buttons
