"""From the command's arguments to a game that is saved and ready to play."""

import os
from pathlib import Path
from typing import NamedTuple

from passgo.api.bots import stored_level
from passgo.api.game import Game, load, new_game, record_of
from passgo.cli.data_folder import claim_fresh_file
from passgo.cli.terminal import questions
from passgo.cli.terminal.custom_bots import CustomBots
from passgo.cli.terminal.games import terminal_game
from passgo.cli.terminal.going_back import why_not_go_back
from passgo.cli.terminal.players import PlayerEntry, bot_seats, namesakes_of_bots, read_players
from passgo.cli.terminal.save_file import SaveFile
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
    """The arguments of `passgo play`, as they were typed."""

    edition: str | None
    players: str | None
    seed: int | None
    first: str | None
    save: str | None
    resume: str | None
    rules: list[str] | None = None
    go_back: bool = False
    real_board: bool = False


def open_session(screen: Screen, options: PlayOptions) -> Session:
    """Starts or resumes a game, asking for what the options leave out. Nothing is written until all is checked."""
    seed_or_random(options.seed)
    players = None if options.players is None else read_players(split_at_commas(options.players))
    if options.go_back and options.resume is None:
        raise PassgoError("--go-back needs a saved game. Name it with --resume FILE.")
    try:
        return _begin(screen, options, players) if options.resume is None else _resume(screen, options, players)
    except (EOFError, Cancelled):
        screen.say()
        raise PassgoError("No game was started. To skip the questions, give an edition and --players.") from None


def _begin(screen: Screen, options: PlayOptions, players: list[PlayerEntry] | None) -> Session:
    """Sets up a new game, unless the options leave it open and the players prefer their unfinished one."""
    rules = rules_from_options(options.rules or ())
    edition = None if options.edition is None else with_house_rules(find_edition(options.edition), rules)
    file = None if options.save is None else _free_to_write(screen, as_path(options.save))
    only_for_a_new_game = any(option is not None for option in (options.seed, options.first, options.save))
    wants_new = only_for_a_new_game or rules or (edition and players)
    if not wants_new and (unfinished := questions.ask_to_continue(screen, edition, real_board=options.real_board)):
        file = SaveFile(unfinished)
        return _seated(
            screen, load(unfinished), file, CustomBots(players or ())
        )  # loaded again, since the answer may have taken a while

    edition = edition or with_house_rules(questions.ask_edition(screen), rules)
    if players is None:
        players = questions.ask_players(screen)
        if screen.interactive and not rules:
            edition = questions.ask_house_rules(screen, edition)
    custom_bots = CustomBots(players)
    first, names = _who_starts(screen, edition, players, options), [player.name for player in players]
    game = new_game(edition, names, seed=options.seed, first=first, real_board=options.real_board)
    record_of(game).bots = bot_seats(players, options.seed)
    session = _seated(screen, game, file or SaveFile(claim_fresh_file(edition.game)), custom_bots)
    session.news += namesakes_of_bots(players)
    return session


def _resume(screen: Screen, options: PlayOptions, players: list[PlayerEntry] | None) -> Session:
    if options.edition is not None or options.first is not None or (options.seed is not None and players is None):
        raise PassgoError("A saved game has its own edition, dice and starter. Leave them out with --resume.")
    if options.rules:
        raise PassgoError("A saved game keeps the house rules that it began with. Leave out --rule with --resume.")
    source = as_path(options.resume)
    file = SaveFile(source)
    game, custom_bots = load(source), CustomBots(players or ())
    if options.real_board and not record_of(game).table.real_board:
        raise PassgoError("That game is not on a real board. Leave out --real-board to continue it.")
    if players is not None:
        _reseat(game, players, options.seed)
    if options.go_back and (refusal := why_not_go_back(record_of(game))):
        raise PassgoError(refusal)
    if options.save is not None and os.path.realpath(as_path(options.save)) != os.path.realpath(source):
        file = _free_to_write(screen, as_path(options.save))
    elif game.over:
        if options.go_back:
            custom_bots.require_all_of(game, source)
        # It is only to be looked at, so its file may be read-only.
        return Session(screen, game, file, custom_bots)
    session = _seated(screen, game, file, custom_bots)
    for player, name in zip(players or (), session.names, strict=False):
        if player.level is None and player.name.casefold() != name.casefold():
            session.news.append(f"{player.name} plays as {name}.")
    return session


def _reseat(game: Game, players: list[PlayerEntry], seed: int | None) -> None:
    """Hands seats to people or to bots. Seats keep their names, and a bot that stays keeps its seed."""
    record = record_of(game)
    if len(players) != len(record.bots):
        raise PassgoError(f"The saved game has {len(record.bots)} players, and --players names {len(players)}.")
    pairs = zip(record.bots, bot_seats(players, seed), strict=True)
    record.bots = tuple(old if old and new and old.level == new.level else new for old, new in pairs)


def _seated(screen: Screen, game: Game, file: SaveFile, custom_bots: CustomBots) -> Session:
    """Opens the session and saves at once, so that a place that cannot be written is found before play starts."""
    for bot in filter(None, record_of(game).bots):
        stored_level(bot.level)  # a saved game may name a bot that does not exist
    custom_bots.require_all_of(game, file.path)
    session = Session(screen, game, file, custom_bots)
    session.news += session.save()
    if session.unsaved is not None:
        raise session.unsaved
    return session


def _who_starts(screen: Screen, edition: Edition, players: list[PlayerEntry], options: PlayOptions) -> int | None:
    """The seat that was named, or that the people pick where the game has them pick. None leaves it to the rules."""
    names, named = [player.name for player in players], options.first
    if named is not None:
        number = None if named in names else as_number(named)
        return find_player(names, named) if number is None else number
    question = terminal_game(edition).who_starts
    if options.real_board:
        return questions.choose(screen, question or "Who starts?", names) if screen.interactive else None
    if question and screen.interactive and any(player.level is None for player in players):
        return questions.ask_who_starts(screen, question, names)
    return None


def _free_to_write(screen: Screen, path: Path) -> SaveFile:
    """The file for a new save, if there is none there yet or a person agrees to lose it."""
    file = SaveFile(path)
    if not file.existed or (screen.interactive and screen.confirm(f"{shown(path)} already exists. Overwrite it?")):
        return file
    raise PassgoError(f"{shown(path)} already exists. Continue it with --resume, or save under another name.")
