"""Prepared games, one for each kind of decision. Ana is seat 0."""

import json
import tempfile
from pathlib import Path

import passgo


def saved(position, dice=(), actions=(), bots=None):
    """The bytes of a saved game. An action is its text, or a seat and its text. `bots` are levels by seat."""
    game = passgo.from_position(position, seed=1, dice=dice)
    for action in actions:
        seat, text = action if isinstance(action, tuple) else (None, action)
        game.apply(text, seat)
    return file_of(game, bots)


def file_of(game, bots=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        game.save(path)
        document = json.loads(path.read_text("utf-8"))
    if bots:
        seats = range(len(game.scores))
        document["bots"] = [{"level": bots[seat], "seed": str(seat)} if seat in bots else None for seat in seats]
    return json.dumps(document).encode()


def millionaire(ana=(), **rest):
    players = [
        {"name": "Ana", "cash": 412_000, "at": 0, "mover": 2, "owns": [9, 10, 11, 17, 4]} | dict(ana),
        {"name": "Bo", "cash": 655_000, "at": 23, "mover": 3, "owns": [21, 22, 23, 19]},
        {"name": "Cleo", "cash": 238_000, "at": 13, "owns": [1, 3, 30, 12]},
        {"name": "Dev", "cash": 96_500, "at": 8, "jail": 1, "owns": [25, 6, 20]},
    ]
    board = {
        "buildings": {"21": 4, "22": 4, "23": 5, "1": 2, "3": 2},
        "mortgaged": [25],
        "fortune": {"7": "collect-100", "14": "free-house", "15": "collect-one-50", "26": "veto", "31": "pay-each-20"},
    }
    return {"edition": "millionaire", "players": players} | board | rest


def millennials(ana=(), **rest):
    players = [
        {"name": "Ana", "cash": 65, "at": 0, "owns": [9, 11, 17], "chips": [1, 3, -1, 5]} | dict(ana),
        {"name": "Bo", "cash": 40, "at": 23, "owns": [21, 19], "chips": [2, 2, 1, -2, 4]},
        {"name": "Cleo", "cash": 85, "at": 14, "owns": [1, 3, 29], "chips": [1, 1, 3]},
        {"name": "Dev", "cash": 15, "at": 8, "jail": 1, "owns": [25, 5], "chips": [2, -1]},
    ]
    return {"edition": "millennials", "players": players} | rest


def at_a_veto(**rest):
    position = millionaire({"cards": ["fortune/veto"]}, **rest)
    position["players"][1]["cards"] = ["fortune/take"]
    return saved(position, actions=[(1, "play take 17")])


def one_roll_from_the_last_destination():
    position = millennials({"at": 26, "cash": 90, "owns": [9, 11, 17, 7, 13, 15, 23, 27]})
    return saved(position, [2, 3], ["roll"])


SWAP_WITH_BO = (1, "offer 1>0 space=19 cash=30000; 0>1 space=4")
THREE_WAY = (1, "offer 1>0 space=19; 0>2 space=9 cash=10; 2>1 space=29")
KEPT = ["fortune/take", "fortune/swap", "fortune/free-house"]

# For each decision: the game, the kind of prompt, a button that answers it, and what the log then says.
DECISIONS = {
    "millionaire-roll": (lambda: saved(millionaire({"cards": KEPT}), [1, 3]), "roll", "Roll", "Ana rolls 1 and 3"),
    "millionaire-jail": (
        lambda: saved(millionaire({"at": 8, "jail": 2, "cards": ["lifestyle/jail-free", *KEPT]})),
        "roll",
        "Play Out of Jail",
        "Ana leaves Jail",
    ),
    "millionaire-buy": (
        lambda: saved(millionaire({"at": 9}), [2, 3], ["roll"]),
        "buy",
        "Buy for 55k",
        "Ana buys Themepark City",
    ),
    "millionaire-short": (
        lambda: saved(millionaire({"at": 23, "cash": 120_000}), [2, 3], ["roll"]),
        "buy",
        "Mortgage Style Square",
        "Ana mortgages Style Square",
    ),
    "millionaire-auction": (
        lambda: saved(millionaire({"at": 9}), [2, 3], ["roll", "pass", "bid 12000", "bid 20000", "pass"]),
        "auction",
        "Bid 25k",
        "Ana bids 25k",
    ),
    "millionaire-salary": (
        lambda: saved(millionaire({"at": 29}), [1, 2], ["roll"]),
        "salary",
        "Upgrade",
        "Ana's mover goes up to 5 stars",
    ),
    "millionaire-debt": (
        lambda: saved(millionaire({"at": 17, "cash": 260_000}), [1, 3], ["roll"]),
        "debt",
        "Mortgage Castle View",
        "Ana mortgages Castle View",
    ),
    "millionaire-deal": (
        lambda: saved(millionaire(), actions=[SWAP_WITH_BO]),
        "deal",
        "Accept",
        "Bo hands Party Plaza",
    ),
    "millionaire-veto": (at_a_veto, "veto", "Play Veto", "Ana plays Veto"),
    "millionaire-payee": (
        lambda: saved(millionaire(decks={"chance": ["pay-one-40"]}), [2, 3], ["roll"]),
        "choose-payee",
        "Cleo",
        "Ana pays Cleo 40k",
    ),
    "millionaire-payer": (
        lambda: saved(millionaire({"at": 10}), [2, 3], ["roll"]),
        "choose-payer",
        "Bo",
        "Bo pays Ana 50k",
    ),
    "millionaire-anywhere": (
        lambda: saved(millionaire({"at": 10}, decks={"lifestyle": ["go-anywhere"]}), [1, 2], ["roll"]),
        "choose-space",
        (28, "Move to Diamond Hills"),
        "Ana moves forward to Diamond Hills",
    ),
    "millennials-roll": (lambda: saved(millennials(), [1, 2]), "roll", "Roll", "Ana pays Cleo M5 to visit"),
    "millennials-jail": (lambda: saved(millennials({"at": 8, "jail": 2})), "roll", "Pay M15 bail", "Ana takes a chip."),
    "millennials-buy": (
        lambda: saved(millennials({"at": 26}), [2, 3], ["roll"]),
        "buy",
        "Buy for M60",
        "Ana buys Week-Long Meditation Retreat",
    ),
    "millennials-ride": (
        lambda: saved(millennials({"cards": ["chance/free-ride"]}), [1, 3], ["roll"]),
        "ride",
        (13, "Ride to Food Truck Alley for M20"),
        "Ana rides to Food Truck Alley",
    ),
    "millennials-debt": (
        lambda: saved(millennials({"cash": 5}, decks={"chance": ["pay-20"]}), [2, 4], ["roll"]),
        "debt",
        "Sell Yoga Studio",
        "Ana sells Yoga Studio",
    ),
    "millennials-deal": (
        lambda: saved(millennials(), actions=[THREE_WAY, "accept"]),
        "deal",
        "Accept",
        "Cleo hands 3-Day Music Festival to Bo",
    ),
}
