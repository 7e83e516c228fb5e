"""From the command's arguments to a game that is saved and ready to play."""

import os
from pathlib import Path
from typing import NamedTuple

from passgo.api.bots import bot_level
from passgo.api.game import Game, load, new_game, record_of
from passgo.cli.data_folder import claim_fresh_file
from passgo.cli.terminal import questions
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.players import PlayerEntry, bot_seats, namesakes_of_bots, read_players
from passgo.cli.terminal.screen import Cancelled, Screen
from passgo.cli.terminal.session import Session
from passgo.cli.terminal.typed import as_number, find_player
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.editions.house_rules import rules_from_options, with_house_rules
from passgo.editions.library import find_edition
from passgo.inputs.arguments import seed_or_random, split_at_commas
from passgo.inputs.files import as_path, shown


class PlayOptions(NamedTuple):
    edition: str | None
    players: str | None
    seed: int | None
    first: str | None
    save: str | None
    resume: str | None
    rules: list[str] | None = None


def open_session(screen: Screen, options: PlayOptions) -> Session:
    """Nothing is written until every argument has been checked."""
    seed_or_random(options.seed)
    players = None if options.players is None else read_players(split_at_commas(options.players))
    try:
        return _begin(screen, options, players) if options.resume is None else _resume(screen, options, players)
    except (EOFError, Cancelled):
        screen.say()
        raise PassgoError("No game was started. To skip the questions, give an edition and --players.") from None


def _begin(screen: Screen, options: PlayOptions, players: list[PlayerEntry] | None) -> Session:
    rules = rules_from_options(options.rules or ())
    edition = None if options.edition is None else with_house_rules(find_edition(options.edition), rules)
    path = None if options.save is None else _free_to_write(screen, as_path(options.save))
    wants_new = (options.seed, options.first, options.save) != (None, None, None) or rules or (edition and players)
    if not wants_new and (unfinished := questions.ask_to_continue(screen, edition)):
        return _seated(screen, unfinished[1], unfinished[0])
    edition = edition or with_house_rules(questions.ask_edition(screen), rules)
    if players is None:
        players = questions.ask_players(screen)
        if screen.interactive and not rules:
            edition = questions.ask_house_rules(screen, edition)
    first = _first(screen, edition, players, options.first)
    game = new_game(edition, [seat.name for seat in players], seed=options.seed, first=first)
    record_of(game).bots = bot_seats(players, options.seed)
    session = _seated(screen, game, path or claim_fresh_file(edition.game))
    session.news += namesakes_of_bots(players)
    return session


def _resume(screen: Screen, options: PlayOptions, players: list[PlayerEntry] | None) -> Session:
    if options.edition is not None or options.first is not None or (options.seed is not None and players is None):
        raise PassgoError("A saved game has its own edition, dice and starter. Leave them out with --resume.")
    if options.rules:
        raise PassgoError("A saved game keeps the house rules that it began with. Leave out --rule with --resume.")
    source = as_path(options.resume)
    game, path = load(source), source if options.save is None else as_path(options.save)
    if players is not None:
        _reseat(game, players, options.seed)
    if os.path.realpath(path) != os.path.realpath(source):
        _free_to_write(screen, path)
    elif game.over:
        return Session(screen, game, path)
    session = _seated(screen, game, path)
    for seat, name in zip(players or (), session.names, strict=False):
        if seat.level is None and seat.name.casefold() != name.casefold():
            session.news.append(f"{seat.name} plays as {name}.")
    return session


def _reseat(game: Game, players: list[PlayerEntry], seed: int | None) -> None:
    """Seats keep their names, and a bot that stays keeps its seed."""
    record = record_of(game)
    if len(players) != len(record.bots):
        raise PassgoError(f"The saved game has {len(record.bots)} players, and --players names {len(players)}.")
    pairs = zip(record.bots, bot_seats(players, seed), strict=True)
    record.bots = tuple(old if old and new and old.level == new.level else new for old, new in pairs)


def _seated(screen: Screen, game: Game, path: Path) -> Session:
    for bot in filter(None, record_of(game).bots):
        bot_level(bot.level)
    game.save(path)  # now, so that a place that cannot be written is found before play starts
    return Session(screen, game, path)


def _first(screen: Screen, edition: Edition, players: list[PlayerEntry], named: str | None) -> int | None:
    names = [seat.name for seat in players]
    if named is not None:
        number = None if named in names else as_number(named)
        return find_player(names, named) if number is None else number
    question = terminal_game(edition).who_starts
    if question and screen.interactive and any(player.level is None for player in players):
        return questions.ask_who_starts(screen, question, names)
    return None


def _free_to_write(screen: Screen, path: Path) -> Path:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name
        return path
    if screen.interactive and screen.confirm(f"{shown(path)} already exists. Overwrite it?"):
        return path
    raise PassgoError(f"{shown(path)} already exists. Continue it with --resume, or save under another name.")
