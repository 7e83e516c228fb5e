"""Several servers that share PostgreSQL."""

import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import make_url

from passgo.core.errors import PassgoError
from passgo.server.storage.database import Database
from server.visitors import eventually, ok, play_on, refused

pytestmark = pytest.mark.once

NEVER = 3600


def test_friends_at_different_servers_see_every_move_once(postgres, serve):
    with ThreadPoolExecutor(2) as pool:  # they also race to create the schema
        east, west = pool.map(lambda _: serve(postgres, sweep_seconds=NEVER), range(2))
    ana = east.create("Ana", None, "bot:easy", edition="millennials")
    bo = ana.at(west).join("Bo")
    with ana.live() as anas, bo.live() as bos:
        anas.until(lambda state: state["seats"][1]["present"])
        ok(bo.post("/chat", seat=1, text="hello"))
        assert anas.until(lambda state: state["chat"])["chat"][0]["text"] == "hello"
        end = play_on([ana, bo])
        for feed in (anas, bos):
            assert feed.until(lambda state: state["over"])["ending"] == end["ending"]
            assert feed.versions == list(range(end["version"] + 1))
    assert anas.moves == bos.moves


def test_one_action_sent_to_both_servers_lands_once(postgres, serve):
    here = serve(postgres).create()
    both = [here, here.at(serve(postgres))]
    with ThreadPoolExecutor(2) as pool:
        for version, action in enumerate(["offer 0>1 cash=5", "withdraw"] * 5):
            answers = pool.map(lambda device, a=action, v=version: device.act(a, version=v).status_code, both)
            assert sorted(answers) == [200, 409]


def test_when_a_server_is_killed_the_other_takes_over_its_bots(postgres, serve, launch):
    doomed = launch(postgres)
    bots = doomed.create("bot:easy", "bot:easy", edition="millennials", pace=10_000)
    watcher = bots.at(serve(postgres, sweep_seconds=0.2))
    with watcher.live() as feed:
        ok(bots.post("/table", pace=50))
        feed.until(lambda state: state["version"] > 5)
        doomed.stop()
        reached = watcher.state()["version"]
        feed.until(lambda state: state["version"] > reached + 1)
        ok(watcher.post("/table", pace=0))
        end = feed.until(lambda state: state["over"])
    assert feed.versions == list(range(end["version"] + 1))


def test_a_lost_database_gives_503_and_the_game_goes_on_when_it_is_back(postgres, postgres_admin, serve):
    name, (east, west) = make_url(postgres).database, [serve(postgres, sweep_seconds=0.1) for _ in range(2)]
    ana = east.create()
    with ana.at(west).live() as feed:
        feed.next()
        postgres_admin.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        postgres_admin.exec_driver_sql(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        refused(ana.act("roll", version=0), 503)
        refused(ana.get(), 503)
        postgres_admin.exec_driver_sql(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        eventually(lambda: ana.act("roll", version=0).status_code == 200)
        feed.until(lambda state: state["version"] == 1)


def test_a_url_may_name_several_hosts(postgres, serve):
    url = make_url(postgres)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{unheard.getsockname()[1]},{url.host}:{url.port or 5432}"
        password = url.password or "hun@7er"
        east, west = (
            serve(f"postgresql://{url.username}:{password}@{hosts}/{url.database}", sweep_seconds=NEVER)
            for _ in range(2)
        )
        assert east.service.database.name == f"postgresql://{url.username}@{hosts}/{url.database}"
        ana = east.create()
        with ana.at(west).live() as feed:
            feed.next()
            ok(ana.act("roll"))
            feed.until(lambda state: state["version"] == 1)


def test_a_sql_ascii_database_gets_a_message(postgres, postgres_admin):
    name = make_url(postgres).database
    postgres_admin.exec_driver_sql(f"DROP DATABASE {name}")
    postgres_admin.exec_driver_sql(f"CREATE DATABASE {name} ENCODING SQL_ASCII LOCALE 'C' TEMPLATE template0")
    with pytest.raises(PassgoError, match="is SQL_ASCII, and passgo needs UTF8"):
        Database(postgres)
