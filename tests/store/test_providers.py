"""PostgreSQL as hosting providers offer it: their URLs, and their dropping of idle connections."""

import asyncio
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager, suppress

import pytest
from sqlalchemy import make_url

from bot.errors import CannotStart
from bot.store import heartbeat
from bot.store.database import Database, DatabaseDown
from tests.harness import databases


async def shown(url, setting):
    database = Database(url)
    await database.open()
    try:
        async with database.read() as db:
            return (await db.exec_driver_sql(f"SHOW {setting}")).scalar()
    finally:
        await database.close()


@databases.postgres_only
@pytest.mark.parametrize(
    ("query", "setting", "value"),
    [
        ("application_name=wars%20%26%20peace", "application_name", "wars & peace"),
        ("options=-c%20work_mem%3D7MB", "work_mem", "7MB"),
        ("connect_timeout=10&channel_binding=prefer&sslmode=prefer", "tcp_keepalives_count", "3"),
        ("keepalives=1&gssencmode=disable&connect_timeout=0", "tcp_keepalives_count", "3"),
        ("ssl=disable&prepared_statement_cache_size=0", "tcp_keepalives_count", "3"),
    ],
)
async def test_a_providers_parameters_work(url, query, setting, value):
    assert await shown(f"{url}?{query}", setting) == value


@databases.postgres_only
@pytest.mark.parametrize("query", ["pgbouncer=true", "sslmode=always"])
async def test_a_parameter_that_is_not_understood_is_named_and_not_waited_for(url, query):
    with pytest.raises(CannotStart, match=query.partition("=")[0]) as raised:
        await Database(f"{url}?application_name=umpire&{query}").open()
    assert not isinstance(raised.value, DatabaseDown)


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=soon",
        "channel_binding=yes",
        "gssencmode=require",
        "sslrootcert=missing.pem",
        "sslcert=mine.pem&sslrootcert=system",
    ],
)
def test_a_parameter_that_cannot_work_is_named(query):
    with pytest.raises(CannotStart, match=f"In DATABASE_URL, {query.partition('=')[0]} "):
        Database(f"postgresql://umpire@127.0.0.1/umpire?{query}")


async def test_a_server_that_never_answers_is_an_outage():
    callers = []
    async with await asyncio.start_server(lambda _, w: callers.append(w), "127.0.0.1", 0) as mute:
        port = mute.sockets[0].getsockname()[1]
        with pytest.raises(DatabaseDown, match="TimeoutError"):
            await Database(f"postgresql://umpire@127.0.0.1:{port}/umpire?connect_timeout=1").open()
        callers[0].close()


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=db"
    command += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem"


@asynccontextmanager
async def behind_tls(url, certificate):
    """Yields the URL of a proxy that encrypts, as a provider's does."""
    context, server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), make_url(url)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))

    async def relay(reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                writer.write(data)
        writer.close()

    async def serve(reader, writer):
        await reader.readexactly(8)  # PostgreSQL's request for TLS.
        writer.write(b"S")
        with suppress(OSError):
            await writer.start_tls(context)
            answers, requests = await asyncio.open_connection(server.host, server.port)
            await asyncio.gather(relay(reader, requests), relay(answers, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as proxy:
        yield server.set(port=proxy.sockets[0].getsockname()[1]).render_as_string(False)


@databases.postgres_only
@pytest.mark.parametrize(
    "query", ["sslmode=verify-full", "sslmode=require&channel_binding=require"]
)
async def test_the_providers_own_certificate_is_trusted(url, certificate, query):
    async with behind_tls(url, certificate) as proxy:
        assert await shown(f"{proxy}?{query}&sslrootcert={certificate}", "ssl") == "off"


@databases.postgres_only
@pytest.mark.parametrize("query", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
async def test_the_systems_authorities_decide_otherwise(url, certificate, query, monkeypatch):
    async with behind_tls(url, certificate) as proxy:
        with pytest.raises(CannotStart, match="certificate") as raised:
            await Database(f"{proxy}?{query}").open()
        assert not isinstance(raised.value, DatabaseDown)
        assert ("channel_binding" in str(raised.value)) == ("channel_binding" in query)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await shown(f"{proxy}?{query}", "ssl") == "off"


@databases.postgres_only
async def test_a_reader_survives_the_dropping_of_its_idle_connection(database, url):
    async with database.read() as db:
        reader = (await db.exec_driver_sql("SELECT pg_backend_pid()")).scalar()
    databases.sql(url, "SELECT pg_terminate_backend(?, 60000)", reader)
    async with database.read() as db:
        assert await heartbeat.last(db) is None
    assert not database.lost.is_set()


@databases.postgres_only
async def test_closing_the_database_is_not_losing_it(database):
    await database.close()
    await asyncio.sleep(0)  # asyncpg calls its listeners on the loop's next turn.
    assert not database.lost.is_set()
