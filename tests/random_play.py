"""Seeded random play that reaches what bots avoid: gifts, high bids, shortages and ruin."""

import contextlib
import random

import passgo
from box import FORTUNE, PROPERTIES
from support import position

KEPT = {
    "millionaire": ["lifestyle/jail-free", *[f"fortune/{id}" for id in ("free-house", "take", "swap", "veto", "veto")]],
    "millennials": ["chance/jail-free", "chest/jail-free", "chance/free-ride", "chest/free-ride"],
}


def start(edition, seed):
    """One seed in four gives a new game, and the rest a crowded board."""
    count = 2 + seed % 3
    if seed % 4 == 0:
        return passgo.new_game(edition, count, seed=seed)
    return passgo.from_position(mid_game(edition, count, random.Random(seed)), seed=seed)


def mid_game(edition, count, rng):
    purses = [0, 30_000, 200_000, 600_000] if edition == "millionaire" else [0, 4, 20, 100]
    players = [{"cash": rng.choice(purses), "at": rng.randrange(32), "owns": [], "cards": []} for _ in range(count)]
    if rng.random() < 0.5:
        rng.choice(players).update(at=8, jail=rng.randrange(3))
    for card in KEPT[edition]:
        if rng.random() < 0.7:
            rng.choice(players)["cards"].append(card)
    colours = sorted({tuple(row["group"]) for row in PROPERTIES[edition].values()})
    rng.shuffle(colours)
    whole, split = colours[:4], [space for colour in colours[4:] for space in colour]
    for spaces in [*whole, *[[space] for space in split[::2]]]:
        rng.choice(players)["owns"] += spaces
    if edition == "millennials":
        return position(edition, *players)
    for player in players:
        player["mover"] = rng.randint(1, 3)
    fortune = {str(space): id for space, id in zip(split[1::2], rng.sample(list(FORTUNE)[4:], 6), strict=False)}
    return position(edition, *players, buildings=_buildings(whole, rng), mortgaged=split[::4], fortune=fortune)


def _buildings(colours, rng):
    """A hotel on the first colour, and often nearly every house on the rest."""
    buildings, houses = dict.fromkeys(map(str, colours[0]), 5), 32
    for colour in colours[1:]:
        level = min(rng.choice([0, 4, 4, 4]), houses // len(colour))
        houses -= level * len(colour)
        buildings |= dict.fromkeys(map(str, colour), level)
    return buildings


def wild_offer(game, seat, rng):
    """It may well be illegal."""
    players = game.view(None).players
    others = [player for player in players if player.seat != seat]
    ring = [players[seat], *rng.sample(others, rng.choice([1, 1, len(others)]))]
    clauses = []
    for giver, taker in zip(ring, [*ring[1:], ring[0]], strict=True):
        items = [f"cash={rng.randint(1, giver.cash // 3 + 1)}"] * (rng.random() < 0.5)
        items += [f"space={space}" for space in giver.owns if rng.random() < 0.2]
        items += ["card=jail-free"] * (rng.random() < 0.1)
        clauses += [f"{giver.seat}>{taker.seat} {' '.join(items)}"] * bool(items)
    return "offer " + "; ".join(clauses)


def step(game, rng):
    """Makes one move, and returns its seat, its text and its events."""
    seat, luck = rng.randrange(len(game.scores)), rng.random()
    if luck < 0.2:
        action = wild_offer(game, seat, rng) if luck < 0.1 else str(rng.choice(game.legal_actions(seat) or ["roll"]))
        with contextlib.suppress(passgo.IllegalAction):
            return seat, action, game.apply(action, seat)
    seat, actions = game.actor, game.legal_actions()
    verb = rng.choice(sorted({action.verb for action in actions}))
    action = rng.choice([action for action in actions if action.verb == verb])
    if verb == "bid":
        view = game.view(seat)
        action = f"bid {rng.randrange(action.number, view.players[seat].cash + 1, view.edition.bid_step)}"
    return seat, str(action), game.apply(action, seat)


def moves(game, seed, limit):
    rng = random.Random(seed)
    for _ in range(limit):
        if not game.over:
            yield step(game, rng)


def played(edition, seed, limit):
    game = start(edition, seed)
    list(moves(game, seed, limit))
    return game
