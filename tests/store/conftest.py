import pytest

from bot.store.database import Database
from tests.harness.postgres import scratch_url


@pytest.fixture
def url(tmp_path):
    with scratch_url(tmp_path) as made:
        yield made


@pytest.fixture
async def database(url):
    database = Database(url)
    await database.open()
    yield database
    await database.close()
