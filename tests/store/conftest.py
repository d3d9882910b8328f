import pytest

from bot.store.database import Database


@pytest.fixture
async def database(url):
    database = Database(url)
    await database.open()
    yield database
    await database.close()
