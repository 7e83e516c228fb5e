"""A seat is never lost, and a game with friends waits when they would expect."""

import re

import pytest
from playwright.sync_api import expect

from browser.device import CUT_OFF
from browser.tables import NoUpgrade, seat
from server.visitors import Site, eventually, ok

pytestmark = [pytest.mark.once, pytest.mark.server_only]


@pytest.fixture
def site(shared_server):
    site = Site(shared_server.url)
    with site.http:
        yield site


def test_a_seat_is_kept_when_the_answer_is_lost_and_another_tab_shares_it(device, site):
    host = site.create("Ana", None, None)
    bo = device("phone", expects=CUT_OFF).go_to(host.id)
    other_tab = bo.context.new_page()
    other_tab.goto(bo.page.url)
    expect(other_tab.get_by_label("Your name")).to_be_visible()

    bo.page.route("**/join", lambda route: (route.fetch(), route.abort()))
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Take a seat")
    for page in (bo.page, other_tab):
        expect(page.locator(".seat-list li").nth(1)).to_contain_text("BoYou")
        expect(page.get_by_label("Your name")).to_be_hidden()

    bo.tap("Leave", "Give it up")
    expect(bo.page.get_by_label("Your name")).to_be_visible()
    assert [each["open"] for each in host.state()["seats"]] == [False, True, True]


def test_a_private_link_outlasts_a_lost_network_and_adds_to_the_seats_of_its_device(device, site):
    ana, bo = site.friends()
    phone = seat(device("phone", expects=CUT_OFF), ana).home()
    phone.page.route("**/claim", lambda route: route.abort(), times=1)
    phone.go_to(f"{ana.id}#claim={ok(bo.post('/seats/1/link'))['code']}")
    expect(phone.page.locator(".notice")).to_contain_text("cannot be reached")
    phone.page.reload()
    phone.asks("roll", "Ana")
    assert [each["yours"] for each in ana.state()["seats"]] == [True, True]


def test_a_friend_lets_someone_back_in_and_the_old_device_can_take_the_seat_back(device, site, barriers):
    ana, bo = site.friends()
    with bo.live() as feed:
        feed.next()
        friend = seat(device("phone"), ana)
        friend.asks("roll")
    expect(friend.roles(1)).to_have_text(["away"])
    friend.tap("Menu")
    friend.sheet.get_by_text("Has someone lost their device?").click()
    friend.tap("Let Bo back in")
    link = friend.page.get_by_role("textbox", name="Private link").input_value()
    ok(ana.stranger().post("/claim", code=link.split("#claim=")[1]))

    old = seat(device("phone"), bo)
    expect(old.dock).to_contain_text("This device no longer plays as Bo")
    assert old.faults() == barriers(old) == []
    old.tap("Play as Bo here again")
    expect(old.roles(1)).to_have_text(["you"])


def test_the_shelf_says_truly_what_the_bin_does_and_keeps_a_token_until_the_server_agrees(device, site):
    ana, bo = site.friends()
    phone = seat(device("phone", expects=CUT_OFF), bo).home()
    phone.page.route("**/leave", lambda route: route.abort(), times=1)
    phone.tap("Leave the game")
    expect(phone.sheet).to_contain_text("A bot takes your seat for good")
    phone.tap("Leave")
    expect(phone.page.locator(".toast")).to_contain_text("cannot be reached")
    assert len(phone.remembered("games")) == 1

    phone.tap("Leave the game", "Leave")
    expect(phone.page.locator(".games li")).to_have_count(0)
    assert phone.remembered("games") == []
    assert ana.state()["seats"][1]["bot"]


def test_friends_pause_together_and_either_plays_on(device, site):
    ana, bo = (seat(device("phone"), each) for each in site.friends())
    expect(ana.roles(1)).to_have_count(0)
    ana.tap("Menu", "Ask to pause")
    expect(ana.sheet).to_have_count(0)
    expect(ana.button("Do not pause")).to_be_visible()
    expect(bo.button("Agree to pause")).to_contain_text("Ana asked")
    assert ana.faults() == bo.faults() == []
    bo.tap("Agree to pause")
    ana.asks("paused")
    bo.tap("Play on")
    ana.asks("roll")


def test_a_guest_can_start_the_game_once_the_host_has_gone(device, own_server):
    site = Site(own_server(PASSGO_GONE_SECONDS="0.1", PASSGO_PRESENT_SECONDS="0.1", PASSGO_SWEEP_SECONDS="0.2").url)
    with site.http:
        ana = site.create("Ana", None, None)
        with ana.live() as feed:
            feed.next()
            bo = seat(device("phone", site.url), ana.join("Bo"))
            add_a_bot = bo.page.get_by_role("combobox", name="Bot for seat 3")
            expect(bo.page.locator(".room")).to_contain_text("Bo")
            expect(add_a_bot).to_have_count(0)
        add_a_bot.select_option("easy")
        bo.asks("watch")


def test_a_deal_says_when_it_no_longer_holds_the_roll(device, own_server):
    site = Site(own_server(PASSGO_HOLD_SECONDS="1").url)
    with site.http:
        bo = seat(device("phone", site.url), site.friends()[1])
        bo.asks("watch")
        bo.tap("Deal")
        expect(bo.page.get_by_role("timer")).to_contain_text("No time left to hold")


def test_a_game_at_the_servers_limit_can_be_saved_and_played_again(device, own_server):
    site = Site(own_server(PASSGO_ACTIONS_IN_GAME="1").url)
    with site.http:
        ana = seat(device("phone", site.url), site.friends()[0])
        ana.asks("roll")
        ana.tap("Roll")
        ana.asks("cut-short")
        with ana.page.expect_download():
            ana.tap("Download")
        ana.tap("Rematch")
        expect(ana.page.locator(".seat-list")).to_contain_text("Asked to the rematch")


def test_behind_a_proxy_that_drops_upgrade_the_page_polls_until_a_socket_opens(device, site):
    ana, bo = site.friends()
    with NoUpgrade(site.url) as proxy:
        phone = seat(device("phone", proxy.url, CUT_OFF), bo)
        phone.asks("watch")
        ok(ana.act("roll"))
        ok(ana.post("/chat", seat=0, text="Still there?"))
        phone.tells("Ana rolls")
        expect(phone.page.locator(".chat li", has_text="Still there?")).to_have_count(1)
        expect(phone.page.locator(".connection")).to_be_empty()

        heard = []

        def hear(frame):
            heard.append(frame)

        phone.page.on("websocket", lambda socket: socket.on("framereceived", hear))
        proxy.dropping = False
        eventually(lambda: phone.page.title() and heard)
        expect(phone.log.get_by_text(re.compile("^Ana rolls"))).to_have_count(1)


def test_a_refused_socket_gives_the_servers_reason(device, own_server):
    site = Site(own_server(PASSGO_SOCKETS_PER_TOKEN="1").url)
    with site.http:
        ana, _ = site.friends()
        with ana.live() as feed:
            feed.next()
            phone = seat(device("phone", site.url), ana)
            expect(phone.page.locator(".toast")).to_contain_text("too many tabs")


def test_a_damaged_game_is_listed_with_its_cause_and_can_be_removed(device, site):
    def damage(route):
        empty = {"damaged": "Its data is damaged.", "game": "", "seats": []}
        route.fulfill(json=[summary | empty for summary in route.fetch().json()])

    phone = seat(device("phone"), site.create())
    phone.page.route("**/summaries", damage)
    expect(phone.home().page.locator(".games li")).to_contain_text("Its data is damaged.")
    phone.tap("Remove the damaged game", "Remove")
    expect(phone.page.locator(".games li")).to_have_count(0)
