"""Runs Python in a built site's own engine without a browser, for tests and benchmarks."""

import tempfile
from pathlib import Path

from scripts.site.tools import HERE, run


def run_in_site(site: Path, script: str) -> str:
    """Returns what the script prints."""
    (listing,) = site.glob("page-*/runtime.json")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "script.py")
        file.write_text(script, "utf-8")
        return run("node", HERE / "steps/run_python.mjs", site.resolve(), listing, file).decode()
