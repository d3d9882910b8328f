"""The scenes that the writer plays, by kind of game. Old sets keep those that they were given."""

from tests.releases.scenes import (
    army_sheets,
    board,
    board_club,
    board_special,
    campaign,
    campaign_month,
    campaign_sea,
    ccn,
    desk,
    dice,
    door,
    land,
    letters,
    managing,
    mishaps,
    naval,
    orders,
)

# Mishaps come first: they restore the whole database and move the clock, which no later one may.
KINDS = (
    mishaps,
    desk,
    dice,
    door,
    naval,
    land,
    campaign,
    campaign_month,
    campaign_sea,
    orders,
    letters,
    managing,
    ccn,
    army_sheets,
    board,
    board_club,
    board_special,
)
SCENES = [scene for kind in KINDS for scene in kind.SCENES]
