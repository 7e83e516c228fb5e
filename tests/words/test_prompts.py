import pytest

import passgo
from passgo.words.advice import worded
from passgo.words.deals import deal_warnings
from passgo.words.prompts import choice, question
from passgo.words.reminder import rules_reminder
from passgo.words.spaces import space_card, space_status


def view_of(edition, ana, bo=(), dice=(), **position):
    players = [{"name": "Ana", **ana}, {"name": "Bo", **dict(bo)}]
    quiet = {"fortune": {}} if edition == "millionaire" else {}
    game = passgo.from_position({"edition": edition, "players": players, **quiet, **position}, seed=1, dice=dice)
    if dice:
        game.apply("roll")
    return game.view(0)


@pytest.mark.parametrize("edition", ["millionaire", "millennials"])
def test_every_decision_is_a_question_and_each_cost_is_what_is_paid(edition):
    checked = 0
    for seed in range(3):
        game, bot = passgo.new_game(edition, 3, seed=seed), passgo.bot("random", seed=seed)
        for _ in range(300):
            if game.over:
                break
            seat = game.actor
            view = game.view(seat)
            assert question(view)[-1] in ".?"
            choices = {action: choice(view, action) for action in view.legal_actions()}
            assert len(set(choices.values())) > len(choices) // 2
            action = bot.choose(view)
            payments = [event.to_dict() for event in game.apply(action) if event.kind == "paid"]
            if choices[action].cost and payments and action.verb != "bid":
                assert payments[0]["amount"] * (1 if payments[0]["payer"] == seat else -1) == choices[action].cost
                checked += 1
    assert checked > 20


def test_purchase_says_what_it_leaves():
    view = view_of("millionaire", {}, dice=[4, 5])
    assert question(view) == "Buy Castle View for 35k?"
    assert choice(view, passgo.Action.parse("buy")) == ("Buy for 35k", "leaves 337k", 35_000)


def test_debt_says_how_much_is_missing():
    view = view_of("millionaire", {"cash": 5000, "owns": [12]}, {"owns": [9]}, [4, 5])
    assert question(view) == "You owe Bo 20k, and are 15k short."


def test_deal_that_wins_the_game_is_warned_of():
    view = view_of("millionaire", {}, {"cash": 999_000})
    assert deal_warnings(view, passgo.Action.parse("offer 0>1 cash=1000")) == ["This deal wins the game for Bo."]


def test_space_card_gives_figures_and_standing():
    view = view_of("millionaire", {}, {"owns": [9, 10, 11]}, buildings={"9": 1})
    assert space_card(view, 9) == [
        "Castle View: pink, 35k",
        "Rent 20k, or 40k with the whole colour.",
        "With houses 50k / 90k / 140k / 165k; with a hotel 215k. Each costs 25k.",
        "A mortgage raises 20k, and 20k pays it off.",
        "Bo owns it. It has 1 house, and earns 50k.",
        "Of the 3 pink, Bo has 3.",
    ]
    assert [space_status(view, number) for number in (0, 1, 10)] == ["", "buy 5k", "rent 40k Bo"]


@pytest.mark.parametrize(
    ("edition", "figures"),
    [
        ("millionaire", ["1,000,000", "150k / 200k / 250k", "50k bail"]),
        ("millennials", ["M20", "M15 bail", "-2 to +5"]),
    ],
)
def test_every_space_has_a_card_and_the_reminder_has_the_editions_figures(edition, figures):
    view = view_of(edition, {})
    assert all(space_card(view, space.number)[0].startswith(space.name) for space in view.edition.spaces)
    reminder = " ".join(words for _, words in rules_reminder(view.edition))
    assert all(figure in reminder for figure in figures)


def test_advice_places_a_space_whose_name_is_shared_by_its_neighbour():
    view = view_of("millennials", {}, dice=[1, 3])
    assert worded(view, passgo.Action.parse("ride 6")) == "Ride to Chance (after Thrift Store) for M10"
    assert worded(view, passgo.Action.parse("ride 5")) == "Ride to Thrift Store for M10"
