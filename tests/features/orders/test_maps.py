import io
from functools import partial

import pytest
from PIL import Image

from bot.errors import Refused
from bot.features.orders.dispatches.shrinking import shrunk
from bot.workers import off_the_loop
from scripts.benchmarks.uploads import blank_webp, picture


async def read(file):
    return await off_the_loop(partial(shrunk, file[1]), features=False)


@pytest.mark.parametrize(("size", "kept"), [((8160, 6120), (1280, 960)), ((9000, 2), (1280, 1))])
async def test_a_photograph_of_any_shape_is_shrunk(size, kept):
    assert Image.open(io.BytesIO(await read(picture("JPEG", size, "L")))).size == kept


@pytest.mark.parametrize(
    ("file", "millions"),
    [
        (partial(blank_webp, 8000), 8),
        (partial(blank_webp, 2900), 8),
        (partial(picture, "PNG", (4001, 3750), "1"), 15),
        (partial(picture, "JPEG", (5000, 4400), progressive=True, subsampling=0), 21),
    ],
)
async def test_a_picture_that_would_fill_the_memory_is_refused_by_its_limit(file, millions):
    with pytest.raises(Refused, match=f"at most {millions} million pixels"):
        await read(file())
