"""Putting right a game on a real board: its position, its printed figures, its cards and its chips."""

import pytest

import passgo
from passgo.api.game import record_of
from passgo.core.errors import PassgoError
from passgo.editions.library import built_in, content_of
from passgo.hosting.caller import Caller
from passgo.hosting.correcting import bodies
from passgo.hosting.correcting.facts import Entered, facts_of, plan_corrections
from passgo.hosting.correcting.plans import Refused, played
from passgo.hosting.operations import correcting
from passgo.hosting.refusals import Conflict, Forbidden
from passgo.positions.corrections import correctable
from support import EDITIONS

OPERATIONS = {
    "facts": (correcting.correct_position, bodies.Corrections),
    "payment": (correcting.correct_position, bodies.Corrections),
    "figures": (correcting.correct_figures, bodies.PrintedFigures),
    "card": (correcting.tell_card, bodies.UnknownCard),
    "hands": (correcting.count_chips, bodies.CountedChips),
}
WINDFALL = {"text": "A windfall.", "effects": [{"do": "collect", "amount": "33"}]}


def real_game(edition="millennials", ana=(), bo=(), **rest):
    players = [{"name": "Ana"} | dict(ana), {"name": "Bo"} | dict(bo)]
    return passgo.from_position({"edition": edition, "real_board": True, "players": players} | rest)


@pytest.fixture
def table(rig):
    return lambda *arguments, **position: rig.upload(real_game(*arguments, **position))


def send(phone, **entered):
    operation, shape = OPERATIONS[next(iter(entered))]
    return phone.do(operation, shape.model_validate({"seat": 0, "version": phone.version} | entered))


def correct(phone, *facts, **rest):
    return send(phone, facts=[dict(zip(("what", "about", "value"), fact, strict=True)) for fact in facts], **rest)


def form(phone):
    return phone.do(correcting.get_correction_form)


def cash(phone):
    return [player["cash"] for player in phone.state()["view"]["players"]]


def complaints(outcome):
    return [(finding["path"], finding["message"]) for finding in outcome["findings"]]


def keep(phone, **body):
    return phone.rig.run(correcting.keep_in_box(Caller(phone.rig.host, None), bodies.Keeping(game=phone.id, **body)))


# The position.


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_form_has_every_fact_and_each_choice_is_made_or_refused_beside_it(edition):
    record = record_of(real_game(edition, {"owns": [1, 3]}, rules={"free_parking_pot": True, "round_limit": 9}))
    facts = facts_of(record.table)
    assert {fact["what"] for fact in facts} == set(correctable(record.table))
    refused = []
    for fact in facts:
        about = list(fact["now"])[min(1, len(fact["now"]) - 1)]
        for option in fact["options"] or [{"value": "2", "also": {}}]:
            wanted = {fact["what"]: option["value"]} | option["also"]
            try:
                plan = plan_corrections(record, 0, [Entered(what, about, value) for what, value in wanted.items()])
            except Refused as refusal:
                refused.append(refusal.findings[0]["path"])
                continue
            after = {each["what"]: each["now"].get(about) for each in facts_of(played(record, plan.steps).table)}
            assert after | wanted == after
    assert all(path == ["buildings", "3"] for path in refused)  # more than one house is uneven


def test_an_impossible_position_is_refused_beside_its_cause_and_changes_nothing(table):
    phone = table("millionaire", {"owns": [1, 3]})
    entered = [("buildings", "1", "3"), ("cash", "1", "7.5k")]
    assert complaints(correct(phone, *entered)) == [(["buildings", "1"], "The houses on brown are uneven.")]
    assert [path for path, _ in complaints(correct(phone, ("cash", "0", "lots"), ("at", "1", "3; cash 0 1")))] == [
        ["cash", "0"],
        ["at", "1"],
    ]
    assert not correct(phone, *entered, ("buildings", "3", "2"), check_only=True)["findings"]
    assert phone.version == 0
    correct(phone, *entered, ("buildings", "3", "2"))
    assert (phone.version, cash(phone)[1], phone.state()["view"]["buildings"]) == (1, 7500, {"1": 3, "3": 2})


def test_a_payment_moves_cash_once_however_often_it_is_sent(table):
    phone, payment = table(), {"payer": 0, "payee": 1, "amount": "30"}
    assert complaints(send(phone, payment=payment | {"amount": "101"})) == [(["payment"], "Ana has only M100.")]
    send(phone, payment=payment)
    with pytest.raises(Conflict):
        send(phone, payment=payment, version=0)
    with pytest.raises(Forbidden):
        send(phone.stranger(), payment=payment)
    assert cash(phone) == [70, 130]


def test_a_check_warns_that_a_correction_would_end_the_game(table):
    assert correct(table("millionaire"), ("cash", "0", "1000k"), check_only=True)["note"] == "That ends the game."


def test_an_ordinary_game_has_no_form(rig):
    with pytest.raises(PassgoError, match="Only a game on a real board"):
        form(rig.create())


# Printed figures.


def visit_costs(phone, figure, **rest):
    return send(phone, figures={"board": {"5": {"visit": figure}}}, **rest)


def test_a_visit_that_was_just_paid_is_put_right_even_after_the_next_roll_and_a_slip(table):
    phone = table(bo={"owns": [5]})
    phone.act("roll 2 3")
    phone.act("roll 1 2", 1)
    assert form(phone)["just_charged"] == {"5": "Put right what Ana has just paid Bo"}
    assert visit_costs(phone, "21")["note"] == "Ana has paid Bo M16 more."
    assert visit_costs(phone, 12)["note"] == "Ana has had M9 back from Bo."
    view = phone.state()["view"]
    assert (cash(phone), [player["chips"] for player in view["players"]]) == ([88, 112], [1, 1])
    assert view["decision"]["kind"] == "buy"
    visit_costs(phone, 13, put_right=False)
    assert cash(phone) == [88, 112]


def test_the_change_that_is_shown_beside_cash_counts_corrections(table):
    phone = table(bo={"owns": [5]})
    phone.act("roll 2 3")
    visit_costs(phone, 21)
    correct(phone, ("cash", "1", "130"))
    assert (cash(phone), phone.state()["banker"]["changes"]) == ([79, 130], [-21, 30])


@pytest.mark.parametrize(("has", "printed"), [(8, 10), (3, 2), (8, 7)])
def test_a_visit_ends_as_it_would_have_with_the_printed_figure(table, has, printed):
    position = {"ana": {"cash": has}, "bo": {"owns": [5]}}
    late, early = table(**position), table(**position)
    visit_costs(early, printed)
    for phone in (late, early):
        phone.act("roll 2 3")
    visit_costs(late, printed)
    assert late.state()["view"] == early.state()["view"]


@pytest.mark.parametrize(("has", "rent"), [(50_000, 9_000), (15_000, 9_000), (10_000, 4_000), (10_000, 6_000)])
def test_a_doubled_rent_or_a_debt_ends_as_it_would_have_with_the_printed_figure(table, has, rent):
    position = {"ana": {"cash": has, "owns": [31]}, "bo": {"owns": [1, 3]}, "face_down": []}
    late, early = table("millionaire", **position), table("millionaire", **position)
    figures = {"board": {"3": {"rent": [rent, "15k", "30k", "50k", "60k", "80k"]}}}
    send(early, figures=figures)
    for phone in (late, early):
        phone.act("roll 1 2")
    assert not send(late, figures=figures)["findings"]
    assert late.state()["view"] == early.state()["view"]


@pytest.mark.parametrize(("price", "left", "owns"), [(20, 80, [5]), (10, 90, [5]), (101, 100, [])])
def test_a_price_that_was_just_paid_is_put_right(table, price, left, owns):
    phone = table()
    phone.act("roll 2 3")
    phone.act("buy")
    send(phone, figures={"board": {"5": {"price": price}}})
    ana = phone.state()["view"]["players"][0]
    assert (ana["cash"], ana["owns"]) == (left, owns)


def test_a_difference_that_cannot_be_settled_is_told_and_no_move_is_lost(table):
    phone = table(ana={"cash": 20})
    for seat, action in [(0, "roll 2 3"), (0, "buy"), (1, "roll 1 2")]:
        phone.act(action, seat)
    assert "the difference of M15 was not settled" in send(phone, figures={"board": {"5": {"price": 30}}})["note"]
    assert [action.split()[0] for action in phone.actions(3)] == ["amend"]


def test_a_visit_of_long_ago_is_left_as_it_was(table):
    phone = table(bo={"owns": [5]})
    for seat, dice in enumerate(["2 3", "3 5", "1 2"]):
        phone.act(f"roll {dice}", seat % 2)
    visit_costs(phone, 12)
    assert cash(phone) == [95, 105]


@pytest.mark.parametrize(
    "figures",
    [{"board": {"5": {"visit": "x"}}}, {"board": {"0": {"price": 5}}}, {"board": {"99": {"price": 5}}}, {"board": 5}],
)
def test_a_bad_figure_is_refused(table, figures):
    phone = table()
    assert send(phone, figures=figures)["findings"]
    assert phone.version == 0


# Cards.


def at_chance(table):
    phone = table()
    phone.act("roll 2 4")
    return phone


def test_a_card_that_we_lack_is_played_and_is_not_added_twice(table):
    phone = at_chance(table)
    assert form(phone)["effects"]
    bad = {"effects": [{"do": "collect", "amount": "x"}]}
    assert [path for path, _ in complaints(send(phone, card=bad))] == [["effects", 0, "amount"]]
    send(phone, card=WINDFALL)
    phone.act("roll 2 4", 1)
    send(phone, card=WINDFALL)
    assert cash(phone) == [133, 133]
    assert form(phone)["changes"] == ["A Chance card: Collect M33."]
    assert complaints(send(phone, card=WINDFALL)) == [([], "No card is being drawn now.")]


def test_a_card_that_was_taken_back_is_not_kept_and_can_be_told_again(table):
    phone = at_chance(table)
    send(phone, card=WINDFALL)
    phone.act("take-back")
    phone.act("take-back")
    assert form(phone)["changes"] == []
    send(phone, card=WINDFALL)
    assert (cash(phone)[0], len(form(phone)["changes"])) == (133, 1)


# Keeping.


def test_a_first_game_makes_a_box_whose_figures_are_the_owners_and_keeping_twice_is_harmless(table):
    phone = at_chance(table)
    send(phone, card=WINDFALL)
    visit_costs(phone, 9)
    visit_costs(phone, 5)  # ours after all, but they have now read it off their deed
    send(phone, figures={"money": {"salary": 25}})
    first = keep(phone, titles=["My Millennials"])
    box = first["content"]
    assert (box["title"], box["money"]["salary"], box["confirmed"]) == ("My Millennials (2)", 25, ["board/5/visit"])
    assert box["decks"]["chance"]["cards"]["ours-1"]["text"] == "A windfall."
    own = [source["about"] for source in first["edition"]["sources"] if source["status"] == "own"]
    assert {"Salary", "Visit cost of Thrift Store"} <= set(own)
    assert keep(phone, box=box)["content"] == keep(phone, box=box, kept=first["kept"])["content"] == box


def test_what_the_owner_has_edited_meanwhile_stands(table):
    phone = at_chance(table)
    send(phone, card={"text": "Off you go.", "effects": [{"do": "advance-to", "to": 5}]})
    send(phone, figures={"board": {"5": {"price": 18}, "1": {"price": 7}, "3": {"price": 8}}})
    box = content_of(built_in("millennials")) | {"name": "ours", "title": "Ours"}
    board = box["board"]
    board["5"], board["9"] = board["9"], board["5"]
    board["1"]["name"] = "The Cellar"
    board["3"] = {"deck": "chest"}
    first = keep(phone, box=box)
    box = first["content"]
    assert [box["board"][number].get("price") for number in ("9", "5", "1")] == [18, None, 7]
    assert box["decks"]["chance"]["cards"].pop("ours-1")["effects"] == [{"do": "advance-to", "to": [9]}]
    assert first["left_out"] == ["Friend's Couch: Price 8"]
    box["board"]["9"]["price"] = 19
    assert keep(phone, box=box, kept=first["kept"])["content"] == box
    with pytest.raises(PassgoError, match="another game"):
        keep(phone, box=content_of(built_in("millionaire")))


# Chips.


def at_count(table, ana=2, bo=1):
    phone = table(ana={"chip_count": ana, "owns": [1, 3]}, bo={"chip_count": bo, "owns": [5], "cash": 101})
    phone.act("correct pile 0")
    return phone


@pytest.mark.parametrize(
    ("hands", "scores", "winners"),
    [
        ([[1, 2], [3]], [7, 4], [0]),
        ([[1, -2], [2]], [3, 3], [1]),  # cash settles it
        ([[7, 0], [5, 5, 5]], [11, 16], [1]),  # values and a number that our box lacks
        ([[], []], [4, 1], [0]),
        ([[1] * 40, [2] * 30], [44, 61], [1]),  # more than our whole box
    ],
)
def test_the_count_takes_whatever_chips_are_on_the_table(table, hands, scores, winners):
    phone = at_count(table)
    assert [(hand["held"], hand["other_score"]) for hand in form(phone)["hands"]] == [(2, 4), (1, 1)]
    assert not send(phone, hands=hands)["findings"]
    state = phone.state()
    assert (state["ending"]["scores"], state["winners"]) == (scores, winners)
    assert form(phone)["changes"] == []  # part of a mix is not worth keeping


def test_a_hand_that_was_counted_can_be_counted_again_and_a_whole_mix_is_kept(table):
    phone = at_count(table)
    phone.act("count 5 5")
    send(phone, hands=[[1, 6], [2] * 62])
    assert phone.state()["ending"]["scores"] == [11, 125]
    assert {value: n for value, n in keep(phone)["content"]["chips"].items() if n} == {"+1": 1, "+2": 62, "+6": 1}
