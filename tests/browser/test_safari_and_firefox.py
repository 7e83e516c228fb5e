"""The page in WebKitGTK, which is Safari's engine, and in Firefox: at phone size."""

import pytest

import passgo
from browser.driven import Driven
from browser.drivers import LAUNCHERS, missing_for
from browser.positions import DECISIONS, file_of, saved
from browser.proxy import Proxy

pytestmark = [
    pytest.mark.once,
    # Selenium's WebKitGTK driver makes a call that Selenium itself has deprecated.
    pytest.mark.filterwarnings("ignore:setting .* in RemoteConnection:DeprecationWarning"),
]
# These browsers take some 15 seconds of a core to start each Python, and the core may be shared.
SECONDS_FOR_PYTHON = 300


@pytest.fixture
def proxy():
    with Proxy() as proxy:
        yield proxy


@pytest.fixture(params=LAUNCHERS)
def ana(request, proxy, tmp_path):
    """Each browser in turn. An error in its page fails the test."""
    if missing := missing_for(request.param):
        pytest.skip(f"It needs {' and '.join(missing)} on PATH.")
    with LAUNCHERS[request.param](proxy, tmp_path) as driver:
        browser = Driven(driver, tmp_path)
        yield browser
        assert browser.errors() == []


def against_easy_bots(edition, seed):
    """They never act out of turn, so the game is the same however the clicks are timed."""
    return file_of(passgo.new_game(edition, ["Ana", "Bo", "Cleo"], seed=seed), {1: "easy", 2: "easy"})


@pytest.mark.parametrize(("edition", "seed"), [("millionaire", 1), ("millennials", 16)])
def test_a_whole_game_is_played_by_clicking(ana, proxy, shared_server, edition, seed):
    ana.home(proxy.allow(shared_server.url)).open(against_easy_bots(edition, seed))
    assert ana.evaluate("() => isSecureContext") is False

    assert {"roll", "buy"} <= set(ana.play())

    assert "win" in ana.text_of("dialog h2")
    assert ana.faults() == []
    ana.tap("Rematch")
    ana.find('.table[data-prompt]:not([data-prompt="over"])')


def test_the_site_plays_gives_a_hint_and_keeps_the_game(ana, proxy, site_url):
    def wait_for_engine():
        ana.wait_for("() => document.documentElement.dataset.engine === 'ready'", seconds=SECONDS_FOR_PYTHON)

    # Like the HTTPS of a real host, and unlike a home network, localhost is a secure origin.
    ana.home(proxy.allow(site_url, "localhost"))
    wait_for_engine()
    # A game that is soon over is cheap to give a hint in.
    short = {"edition": "millionaire", "players": [{"name": "Ana"}, {"name": "Bo"}], "rules": {"round_limit": 4}}
    ana.open(saved(short, bots={1: "easy"}))
    assert "roll" in ana.play(turns=2)
    ana.tap("Hint")
    ana.wait_for("() => document.querySelector('.odds')", seconds=SECONDS_FOR_PYTHON)
    version = ana.find(".table").get_attribute("data-version")

    assert ana.errors() == []
    ana.reload()
    wait_for_engine()
    ana.find(f'.table[data-version="{version}"]')
    assert "roll" in ana.play()
    assert "win" in ana.text_of("dialog h2")


@pytest.mark.parametrize("ana", ["webkit"], indirect=True)
def test_zooming_leaves_the_cards_in_their_frame(ana, proxy, shared_server):
    ana.home(proxy.allow(shared_server.url)).open(DECISIONS["millionaire-buy"][0]())
    share = (
        """() => document.querySelector(".slot .card")?.offsetWidth / document.querySelector(".floor").offsetWidth"""
    )
    before = ana.wait_for(share)

    # WebKit's own zoom is this property at the root, and no driver can press the keys for it.
    ana.evaluate("() => { document.documentElement.style.zoom = 1.25 }")
    ana.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    assert ana.evaluate(share) < before * 1.05
