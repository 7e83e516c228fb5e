"""The games that a release's answers are taken from. They are stored as actions, so a better bot changes none."""

import passgo

PLAYERS = ["Ana", "Bo", "Cy"]
# By name: the edition, the level of the bots that first played it, and the house rules.
PLANS = {
    "millionaire": ("millionaire", "steady", {}),
    "millennials": ("millennials", "steady", {}),
    "house rules": ("millionaire", "random", {"round_limit": 3, "net_worth": True, "free_parking_pot": True}),
}


def play_scripts():
    """Each plan's moves, as "SEAT ACTION"."""
    scripts = {}
    for name, (_, level, _) in PLANS.items():
        game, bot, scripts[name] = _dealt(name), passgo.bot(level, seed=1), []
        while not game.over:
            seat, action = game.actor, bot.choose(game.view(game.actor))
            game.apply(action)
            scripts[name].append(f"{seat} {action}")
    return scripts


def moments(name, script):
    """The game when each kind of decision first comes up, and then at its end."""
    game, seen = _dealt(name), set()
    for move in script:
        if (kind := game.view(None).decision.kind) not in seen:
            seen.add(kind)
            yield game.clone()
        seat, action = move.split(maxsplit=1)
        game.apply(action, int(seat))
    yield game


def thrown_away():
    """A game with a mistake that any review must find: Ana, who leads, gives Bo the million."""
    players = [{"name": "Ana", "cash": 950_000}, {"name": "Bo", "cash": 300_000}]
    game = passgo.from_position({"edition": "millionaire", "players": players}, seed=1)
    game.apply("offer 0>1 cash=900000")
    game.apply("accept")
    return game


def _dealt(name):
    edition, _, rules = PLANS[name]
    return passgo.new_game(edition, PLAYERS, seed=7, rules=rules)
