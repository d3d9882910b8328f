"""A ledger's lines are stored once, and read in each reader's language."""

import pytest

from bot.features.campaign.words import posting_text
from bot.i18n import speaking
from rules.campaign.books.ledger import Posting, Reason


@pytest.mark.parametrize(
    ("reason", "stored", "shown"),
    [
        (Reason.BATTLE, "off Brest", "devant Brest"),
        (Reason.DROWNED, "Corps 2 15I", "15 infanterie (Corps 2)"),
    ],
)
def test_a_detail_is_translated(reason, stored, shown):
    with speaking("fr"):
        assert posting_text(Posting(0, reason, stored)).endswith(shown)
