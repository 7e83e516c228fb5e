import contextlib
import os
import secrets
import time

import pytest
from sqlalchemy import create_engine, make_url

from server.visitors import InProcess, InThread


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """One server with the usual limits, for the tests that need no other."""
    running = InThread(f"sqlite:///{tmp_path_factory.mktemp('server') / 'games.db'}")
    yield running
    running.stop()


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def postgres_admin():
    url = os.environ.get("PASSGO_TEST_POSTGRES")
    if not url:
        pytest.skip("It needs PostgreSQL: set PASSGO_TEST_POSTGRES to the URL of a server, as .ci/run does.")
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture
def postgres(postgres_admin):
    """A database of its own."""
    name = f"passgo_test_{secrets.token_hex(6)}"
    postgres_admin.exec_driver_sql(f"CREATE DATABASE {name}")
    yield make_url(postgres_admin.engine.url).set(database=name).render_as_string(hide_password=False)
    postgres_admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def skip_seconds(monkeypatch):
    """Puts the wall clock forward, so that a wait can outlast any stall. Timers notice at the next change."""

    def skip(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return skip


@pytest.fixture
def started():
    with contextlib.ExitStack() as stack:

        def keep(running):
            stack.callback(running.stop)
            return running

        yield keep


@pytest.fixture
def serve(sqlite, started):
    """Starts a server of the test's own, in a thread."""
    return lambda database=sqlite, **settings: started(InThread(database, **settings))


@pytest.fixture
def launch(tmp_path, started):
    """Starts `passgo serve`."""

    def start(database, *options, **more):
        return started(InProcess(database, tmp_path / f"{secrets.token_hex(4)}.log", *options, **more))

    return start
