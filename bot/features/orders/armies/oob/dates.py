"""Names such as 1/14, which a spreadsheet takes for dates."""

import re

from bot.errors import Refused
from bot.i18n import _
from bot.sheets.dates import is_serial, origins


def restore(name: str, regiment: str) -> str:
    """The name as it was typed. Where that depends on the spreadsheet's country, the regiment's
    number decides; failing that it is refused."""
    pairs = set(origins(name))
    if not pairs:
        return name
    number = re.search(r"\d{1,4}", regiment)
    likely = {pair for pair in pairs if number and pair[1] == int(number[0])}
    if not likely and not is_serial(name):
        likely = pairs
    if len(likely) == 1:
        return "{}/{}".format(*likely.pop())
    raise Refused(
        _(
            "The spreadsheet seems to have turned a name into the date “{name}”. Was it {names}? "
            "Format the column as text, and type the name again.",
            name=name,
            names=_(" or ").join(f"{first}/{second}" for first, second in sorted(pairs)),
        )
    )
