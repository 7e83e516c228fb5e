"""Makes the README's two pictures from real games: `make screenshots`."""

import io
import itertools
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import passgo

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from browser.device import Device  # noqa: E402
from browser.positions import file_of  # noqa: E402
from browser.rig import Server, launch  # noqa: E402

NAMES = ["Ana", "Bo", "Cleo", "Dev"]
WINDOW = {"width": 1340, "height": 740}


def spread_out(game: passgo.Game) -> bool:
    players = game.view(None).players
    return len({player.at for player in players}) == len(players) and not any(each.out for each in players)


def a_close_race(game: passgo.Game, events: list[passgo.Event]) -> bool:
    position = game.position()
    movers = {player["mover"] for player in position["players"]}
    quiet = all(event.kind != "drew" for event in events) and any(event.kind == "rolled" for event in events)
    built = sum(position["buildings"].values()) >= 8 and len(position["fortune"]) >= 2
    flush = min(game.scores) >= 80_000 and max(game.scores) >= 450_000 and not position["mortgaged"]
    return quiet and built and flush and len(movers) > 1 and "roll" in game.legal_actions()


def a_discovery(game: passgo.Game, _: list[passgo.Event]) -> bool:
    return "buy" in game.legal_actions() and 9 <= sum(len(player.owns) for player in game.view(None).players) <= 12


def first_moment(edition: str, worth_showing: Callable[[passgo.Game, list[passgo.Event]], bool]) -> passgo.Game:
    """Bots play seed after seed until Ana has a decision that shows the game well."""
    for seed in itertools.count():
        game, bot = passgo.new_game(edition, NAMES, seed=seed), passgo.bot("steady", seed=seed)
        while game.actor is not None:
            events = game.apply(bot.choose(game.view(game.actor)))
            if game.actor == 0 and spread_out(game) and worth_showing(game, events):
                return game
    raise AssertionError


def photograph(device: Device, game: passgo.Game, path: Path) -> None:
    device.context.add_init_script("localStorage['passgo.tips'] = 'false'")
    device.open(file_of(game, dict.fromkeys([1, 2, 3], "steady")))
    device.page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    picture.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server, browser = Server(Path(folder)), launch(playwright)
        try:
            for edition, moment in [("millionaire", a_close_race), ("millennials", a_discovery)]:
                device = Device(browser, server.url, viewport=WINDOW)
                photograph(device, first_moment(edition, moment), ROOT / "docs" / "images" / f"{edition}.png")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
