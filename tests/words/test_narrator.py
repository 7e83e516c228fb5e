import pytest

from passgo.editions.library import built_in
from passgo.records.event_shapes import EVENT_SHAPES
from passgo.words.cards import card_rule
from passgo.words.narrator import Narrator
from passgo.words.story import in_context, paragraphs, without_settled_bids
from support import millionaire

RICH, YOUNG = built_in("millionaire"), built_in("millennials")
NARRATOR = Narrator(RICH, ["Ana", "Bo"])
GIFT = {"giver": 0, "taker": 1, "cash": 7500, "spaces": [9], "jail_cards": 1}


def event(kind, **facts):
    return {"kind": kind, **({"seat": 0} if "seat" in EVENT_SHAPES[kind] else {}), **facts}


def paid(reason, payer=0, payee=None):
    return event("paid", reason=reason, payer=payer, payee=payee, amount=20_000, space=9)


ROLLED = event("rolled", dice=[4, 5], purpose="move")
MOVED = event("moved", space=9, origin=0, by="dice")
BID = event("bid", space=9, amount=12_000)
TOLD = [
    (event("started", how="lots"), "Ana wins the draw and starts."),
    (event("turn", number=2), None),
    (event("missed-turn"), "Ana misses this turn."),
    (ROLLED, "Ana rolls 4 and 5."),
    (event("rolled", dice=[2, 2], purpose="jail"), "Ana rolls double 2 in Jail."),
    (MOVED, "Ana lands on Castle View."),
    (event("moved", space=8, origin=0, by="dice"), "Ana lands on Jail, just visiting."),
    (paid("rent", payee=1), "Ana pays Bo 20k in rent for Castle View."),
    (paid("card"), "Ana pays the bank 20k."),
    (paid("card", None, 1), "Bo collects 20k."),
    (paid("mortgage", None, 1), "Bo mortgages Castle View for 20k."),
    (event("deed", space=9, giver=1, taker=0, reason="take"), "Ana takes Castle View from Bo."),
    (event("passed", space=9, on="buy"), "Ana does not buy Castle View."),
    (event("excused", space=9, why="mortgaged"), "Castle View is mortgaged, so Ana pays no rent."),
    (event("auction", space=9), "Castle View goes to auction."),
    (BID, "Ana bids 12k."),
    (event("unsold", space=9), "Nobody bids, so Castle View stays unowned."),
    (
        event("drew", space=5, card="chance/go-to-jail"),
        f'Ana draws Chance: "{RICH.card("chance/go-to-jail").text}" Go to Jail, with no salary.',
    ),
    (event("played", card="fortune/take", spaces=[9]), "Ana plays Take for Castle View."),
    (event("extra-turn"), "Ana takes another turn."),
    ({"kind": "tied", "seats": [0, 1]}, "Ana and Bo tie, and throw again."),
    (event("picked", throw="lowest"), "Ana's throw is the lowest."),
    (event("no-effect", why="no-property"), "Ana owns no property, so that does nothing."),
    ({"kind": "chip-moved", "giver": 0, "taker": 1, "pick": "best", "value": 3}, "Ana loses a chip worth +3 to Bo."),
    (
        {"kind": "chip-moved", "giver": 0, "taker": None, "pick": "random", "value": None},
        "Ana loses a chip, which leaves the game.",
    ),
    (event("gambled", won=False), "No luck: Ana wins nothing."),
    (event("card-passed", giver=0, taker=1, card="lifestyle/jail-free"), "Ana hands Bo the Out of Jail card."),
    (event("jailed", space=8, origin=24, why="space"), "Ana goes to Jail."),
    (event("stayed", tries=1), "Ana stays in Jail."),
    (event("freed", how="bail"), "Ana leaves Jail."),
    (event("buildings", space=9, before=4, level=5), "Castle View now has a hotel."),
    (event("mover", before=3, level=2), "Ana's mover goes down to 3 stars."),
    (event("chip", value=-1), "Ana takes a chip worth -1."),
    (event("chip", value=None), "Ana takes a chip."),
    (event("debt", creditor=1, amount=9000, reason="rent"), "Ana owes Bo 9k and is short of cash."),
    (event("forgiven", amount=5), "Ana has nothing left to sell, so 5 is forgiven."),
    (event("bankrupt", creditor=None), "Ana is bankrupt, and everything goes to the bank."),
    (event("offered", transfers=[GIFT]), "Ana offers a deal: Ana gives Bo Castle View, 7.5k and 1 Out of Jail card."),
    (event("took-back", action="mortgage 9"), "Ana takes back the mortgage of Castle View."),
    (event("agreed", transfers=[GIFT]), "A deal is agreed: Ana gives Bo Castle View, 7.5k and 1 Out of Jail card."),
    (event("corrected", what="cash", about=1, before=5000, now=7500), "Correction: Bo has 7.5k, not 5k."),
    (event("corrected", what="at", about=1, before=9, now=8), "Correction: Bo is at Jail, not at Castle View."),
    (event("corrected", what="jail", about=1, before=0, now=None), "Correction: Bo is not in Jail."),
    (event("corrected", what="mortgaged", about=9, before=False, now=True), "Correction: Castle View is mortgaged."),
    (
        event("corrected", what="owner", about=9, before=None, now=0),
        "Correction: Castle View belongs to Ana, not to the bank.",
    ),
    (
        event("amended", path=["board", "9", "price"], before=35_000, now=40_000),
        "In this box, Castle View costs 40k, not 35k.",
    ),
    (event("card-added", card="chance/go-to-jail"), "A card is added to Chance."),
    (event("counting", how="last-chip"), "The last chip has been taken, so it is time to count the chips."),
    (event("counted", chips=[3, 1, -2]), "Ana counts +2 on 3 chips."),
    (event("took-back", action="roll 3 4", number=3), "Ana takes back the roll of 3 and 4."),
    (event("answered", answer="withdrawn"), "Ana withdraws the offer."),
    (event("took-back", action="mortgage 9", number=3), "Ana takes back the mortgage of Castle View."),
    (event("ended", how="goal", winners=[1], scores=[0, 1_000_000]), "Bo reaches 1,000,000 and wins!"),
    (
        event("ended", how="last-chip", winners=[0, 1], scores=[9, 9]),
        "The last chip has been taken. Ana and Bo share the win with 9 Experience!",
    ),
]


@pytest.mark.parametrize(("told", "words"), TOLD)
def test_event_is_told(told, words):
    assert NARRATOR.tell(told) == words


def test_every_kind_of_event_has_its_words_checked():
    assert {told["kind"] for told, _ in TOLD} == set(EVENT_SHAPES)


@pytest.mark.parametrize("edition", [RICH, YOUNG], ids=str)
def test_every_card_tells_its_story_and_the_figure_in_its_id(edition):
    for card in {card for pack in edition.packs for card in pack.cards}:
        words = Narrator(edition, ["Ana"]).tell(event("drew", space=0, card=card.name))
        figure = card.id.rpartition("-")[2]
        assert card.text in words
        assert "Nothing happens" not in words
        assert not figure.isdigit() or figure in card_rule(edition, card)


@pytest.mark.parametrize(
    ("card", "mover", "rule"),
    [
        ("chance/tribute", 2, "Each opponent pays you 10k / 30k / 50k, by their mover."),
        ("chance/treat", 2, "Pay each opponent 15k."),
        ("chance/gamble-50", 1, "Throw the dice, and collect 50k on doubles."),
        ("lifestyle/forward-5", 3, "Collect 30k. Move forward 5 spaces."),
        ("fortune/advance-to-go", None, "Move forward to GO."),
    ],
)
def test_card_says_what_it_does(card, mover, rule):
    assert card_rule(RICH, RICH.card(card), mover) == rule


def test_turn_is_one_paragraph_and_a_run_of_deeds_one_sentence():
    news = [ROLLED, MOVED, paid("buy"), event("turn", seat=1, number=2), ROLLED | {"seat": 1}]
    assert paragraphs(NARRATOR, news) == [
        "Ana rolls 4 and 5, lands on Castle View, buys it for 20k.",
        "Bo rolls 4 and 5.",
    ]


def test_bids_are_news_only_until_the_auction_is_settled():
    assert without_settled_bids([BID, BID, paid("auction"), BID]) == [paid("auction"), BID]


def test_card_is_told_for_the_mover_that_its_drawer_had_then():
    drew = event("drew", space=5, card="chance/gamble-50")
    view = millionaire({"mover": 2}, {"mover": 3}).view(None)
    news = in_context([drew, event("mover", before=1, level=2), drew, drew | {"seat": 1}], view)
    needs = [NARRATOR.tell(told).rpartition(" on ")[2] for told in news if told["kind"] == "drew"]
    assert needs == ["doubles.", "8 or more.", "5 or more."]


def test_run_of_building_is_told_as_its_cost_and_its_result():
    steps = [(9, 1), (10, 1), (11, 1), (11, 2)]
    built = [event("buildings", space=space, before=level - 1, level=level) for space, level in steps]
    assert paragraphs(NARRATOR, [told for house in built for told in (paid("build"), house)]) == [
        "Ana pays 80k to build. Palace Gardens now has 2 houses. Castle View and Dream Avenue now have 1 house each."
    ]


def test_run_of_selling_is_told_as_its_proceeds_and_its_result():
    sold = [event("buildings", space=space, before=1, level=0) for space in (9, 10)]
    assert paragraphs(NARRATOR, [told for house in sold for told in (house, paid("sell-building", None, 0))]) == [
        "Ana raises 40k by selling buildings. Castle View and Dream Avenue now have no buildings."
    ]


def test_space_is_not_named_twice_running():
    took = [event("played", card="fortune/take", spaces=[9]), event("deed", space=9, giver=1, taker=0, reason="take")]
    assert paragraphs(NARRATOR, took) == ["Ana plays Take for Castle View, takes it from Bo."]
    assert "cannot afford to visit it," in paragraphs(NARRATOR, [MOVED, event("excused", space=9, why="short")])[0]
