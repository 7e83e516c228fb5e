"""What passgo offers to a Python program: names, members, signatures, the keys of its dicts, and pickles."""

import inspect
import pickle

import gymnasium
import pettingzoo

import passgo
import passgo.envs
from release import games
from release.promises import keys_of, path

# These objects have private members too, so only those that the manual names are promised.
_EDITION = "name title game bail spaces"
_SPACE = "number name kind"
_PROPERTY = {
    "millionaire": "colour group price rents house_cost mortgage redeem",
    "millennials": "colour group price visit_cost experience pair_experience",
}
_ACTION = "parse verb number other transfers"
_TRANSFER = "giver taker cash spaces jail_cards"
_ENV = (
    "action_fields action_names action_of action_space close game index_of metadata observation_fields "
    "observation_space render render_mode reset save state state_fields state_space step"
)
_AEC = "agent_iter agent_selection agents infos last observe possible_agents rewards terminations truncations"
_GYM = "action_masks seat"


def surface(scripts):
    return _names() | _members() | _environments() | _dicts(scripts)


def _names():
    found = (
        {"passgo.IllegalAction is a PassgoError": {}} if issubclass(passgo.IllegalAction, passgo.PassgoError) else {}
    )
    for module in (passgo, passgo.envs):
        for name in module.__all__:
            found |= _describe(f"{module.__name__}.{name}", getattr(module, name))
    return found | _signature("passgo.envs.PolicyBot", passgo.envs.PolicyBot)


def _members():
    game = passgo.new_game("millionaire", 2, seed=1)
    view, offer = game.view(0), passgo.Action.parse("offer 0>1 cash=1000; 1>0 space=1")
    wholly_public = {
        "game": game,
        "view": view,
        "player": view.players[0],
        "decision": view.decision,
        "event": game.events(0)[0],
        "bot": passgo.bot("easy", seed=1),
        "policy_bot": passgo.envs.PolicyBot(_first_legal, seed=1),
        "results": passgo.simulate("millennials", ["easy", "easy"], 1, seed=1),
    }
    found = _named("action", offer, _ACTION) | _named("transfer", offer.transfers[0], _TRANSFER)
    for name, thing in wholly_public.items():
        found |= _named(name, thing, " ".join(member for member in dir(thing) if not member.startswith("_")))
    for name, members in _PROPERTY.items():
        edition = passgo.new_game(name, 2, seed=1).view(None).edition
        found |= _named(name, edition, _EDITION) | _named(f"{name} space", edition.spaces[0], _SPACE)
        found |= _named(f"{name} property", edition.spaces[1], f"{_SPACE} {members}")
    return found


def _environments():
    found = {}
    for name in ("passgo/Millionaire-v0", "passgo/Millennials-v0"):
        gym, aec = gymnasium.make(name).unwrapped, pettingzoo.make("aec", name).unwrapped
        _, info = gym.reset(seed=1)
        aec.reset(seed=1)
        found |= _named("gym_env", gym, f"{_ENV} {_GYM}") | _named("aec_env", aec, f"{_ENV} {_AEC}")
        found |= {path(name, "info", key): {} for key in info}
        found |= {path(name, "observe", key): {} for key in aec.observe("player_0")}
        for layout in ("action_fields", "observation_fields", "state_fields"):
            fields = getattr(gym, layout).items()
            found |= {path(name, layout, field): {"slice": [at.start, at.stop]} for field, at in fields}
    return found


def _dicts(scripts):
    found = {}
    for name, script in scripts.items():
        for game in games.moments(name, script):
            position = {key: value for key, value in game.position().items() if key != "resume"}  # it is opaque
            found |= keys_of("game.position()", position) | keys_of("view.to_dict()", game.view(0).to_dict())
        for event in game.events(0):
            found |= keys_of("event.to_dict()", event.to_dict())
    return found


def _named(name, thing, members):
    found = {}
    for member in members.split():
        if hasattr(thing, member):
            found |= _describe(f"{name}.{member}", getattr(thing, member))
    return found


def _describe(name, value):
    return {name: {"callable": True}} | _signature(name, value) if inspect.isroutine(value) else {name: {}}


def _signature(name, function):
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # a compiled function may have none
        return {}
    return {path(name, parameter.name): _terms(place, parameter) for place, parameter in enumerate(parameters)}


def _terms(place, parameter):
    terms = {}
    if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
        terms["place"] = place
    if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
        terms["by_name"] = True
    if parameter.default is not parameter.empty:
        terms["default"] = getattr(parameter.default, "__name__", repr(parameter.default))
    elif terms:
        terms["required"] = True
    return terms


def _first_legal(observation, mask):
    return mask.argmax()


def pickles(scripts):
    """By name, a pickle of each kind of object that a program may have stored."""
    game = next(each for each in games.moments("millionaire", scripts["millionaire"]) if _asks(each, "buy"))
    gym = passgo.envs.gym_env("millionaire", ["easy"], offers=False)
    aec = passgo.envs.aec_env("millennials", 2, offers=False)
    gym.reset(seed=1)
    aec.reset(seed=1)
    view = game.view(game.actor)
    things = {
        "game": game,
        "view": view,
        "player": view.players[0],
        "decision": view.decision,
        "event": game.events(0)[-1],
        "action": passgo.Action.parse("offer 0>1 cash=1000; 1>0 space=1"),
        "bot": passgo.bot("steady", seed=1),
        "policy_bot": passgo.envs.PolicyBot(_first_legal, seed=1),
        "error": passgo.IllegalAction("No."),
        "gym_env": gym,
        "aec_env": aec,
    }
    return {name: pickle.dumps(thing) for name, thing in things.items()}


def _asks(game, kind):
    return not game.over and game.view(None).decision.kind == kind
