"""python -m scripts.site build [--engine auto|compiled|last|plain] [--out FOLDER]
python -m scripts.site serve [--port PORT] [FOLDER]
"""

import argparse
import sys
import threading
from pathlib import Path

from scripts.site.building import ENGINES, build
from scripts.site.serving import serving
from scripts.site.tools import SITE, BuildError, say


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m scripts.site", description="The game as static files.")
    commands = parser.add_subparsers(dest="command", required=True)
    building = commands.add_parser("build", help="write the site")
    choices = "; ".join(f"{name}: {meaning}" for name, meaning in ENGINES.items())
    building.add_argument("--engine", choices=ENGINES, default="auto", help=choices)
    building.add_argument("--out", type=Path, default=SITE, help="where to write it (default: build/site)")
    trying = commands.add_parser("serve", help="serve a built site to this computer only")
    trying.add_argument("folder", type=Path, nargs="?", default=SITE)
    trying.add_argument("--port", type=int, default=8100, help="0 takes a free one (default: 8100)")
    return parser.parse_args()


def serve(folder: Path, port: int) -> None:
    if not (folder / "index.html").is_file():
        raise BuildError(f"{folder} holds no site. Run `make site` first.")
    with serving(folder, port=port) as server:
        say(f"The site is at {server.url} until you press Ctrl-C.")
        threading.Event().wait()


def main() -> None:
    asked = arguments()
    try:
        if asked.command == "build":
            build(asked.out, asked.engine)
        else:
            serve(asked.folder, asked.port)
    except (BuildError, OSError, OverflowError) as error:
        sys.exit(f"passgo: {error}")
    except KeyboardInterrupt:
        sys.exit(130 if asked.command == "build" else 0)


main()
