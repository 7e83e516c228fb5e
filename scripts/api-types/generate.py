"""Writes the page's API types from the server's OpenAPI description. With --check, it fails if they are stale."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from passgo.server.app import create_app

HERE = Path(__file__).parent
TARGET = HERE.parents[1] / "src/passgo/web/js/api.d.ts"
HEADER = "// Generated from /openapi.json by `make api-types`. To change it, edit hosting/showing/shapes.\n\n"


def generate() -> str:
    app = create_app("sqlite://")
    app.state.service.database.close()
    # The page names its routes itself, so only the shapes are wanted.
    description = json.dumps(app.openapi() | {"paths": {}})
    tool = HERE / "node_modules/openapi-typescript/bin/cli.js"
    command = [shutil.which("node") or "node", str(tool), "--default-non-nullable=false"]
    types = subprocess.run(command, input=description, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return HEADER + types[types.index("export interface components") :]


def main() -> None:
    types = generate()
    if "--check" not in sys.argv:
        TARGET.write_text(types, "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != types:
        sys.exit(f"{TARGET.name} no longer matches the API. Run make api-types.")


if __name__ == "__main__":
    main()
