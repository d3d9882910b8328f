from itertools import product

import pytest
from PIL import ImageColor

from bot.features.ccn.board.colours import coloured, colours
from bot.features.ccn.board.picture.liveries import liveries
from bot.features.ccn.board.scenarios import shipped
from rules.ccn.board.battlefield import Battlefield, Block
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import NORTH, SIDES, SOUTH
from rules.ccn.troops import ALL_TROOPS, Army
from rules.ccn.units import Unit

UNITS = {troops.army: Unit.fresh(troops) for troops in reversed(ALL_TROOPS)}


def between(*armies):
    blocks = {side: Block(side, UNITS[army], 4) for side, army in enumerate(armies)}
    return Battlefield(Country(), blocks, 5)


def emoji(field):
    return "".join(coloured(field, side, "")[0] for side in SIDES)


def contrast(*pair):
    """The ratio of their luminances, as the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        shares = (each / 255 for each in ImageColor.getrgb(colour))
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize(
    ("armies", "expected"),
    [
        ((Army.BRITISH, Army.FRENCH), "🟥🔵"),
        ((Army.FRENCH, Army.BRITISH), "🟦🔴"),
        ((Army.AUSTRIAN, Army.RUSSIAN), "⬜🟢"),
        ((Army.FRENCH, Army.FRENCH), "🟦🟣"),
    ],
)
def test_a_sides_emoji_is_its_nations(armies, expected):
    assert emoji(between(*armies)) == expected


def test_any_two_sides_differ_in_colour_lightness_and_shape():
    for armies in product(Army, repeat=2):
        field = between(*armies)
        south, north = liveries(field)
        assert len(set(colours(field))) == 2
        assert contrast(south.fill, north.fill) >= 4.5, armies
        assert south.is_round != north.is_round
        assert all(contrast(each.fill, each.ink) >= 4.5 for each in (south, north)), armies


def test_austria_is_white_on_either_side():
    assert liveries(between(Army.AUSTRIAN, Army.FRENCH))[SOUTH].fill == "#ffffff"
    assert liveries(between(Army.SPANISH, Army.AUSTRIAN))[NORTH].fill == "#ffffff"


def test_a_side_keeps_its_colour_whatever_it_loses():
    field = shipped()["river"].field
    lost = [
        at for at, block in field.blocks.items() if block.unit.troops.army is not Army.PORTUGUESE
    ]
    assert emoji(field) == emoji(field.placing(dict.fromkeys(lost))) == "🟥🔵"
