"""Runs mypyc for a 32-bit machine, on the toolchain's Python. Its arguments are mypy's flags and the files."""

import json
import sys
import sysconfig
from pathlib import Path

# mypyc reads the size of a word once, when it is imported.
sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4

from mypyc.build import mypycify  # noqa: E402

# The rest are a tiny library for each module, which shipped/compiled_modules.py does without.
library, *_ = mypycify(sys.argv[1:], group_name="passgo.engine")
Path("generated.json").write_text(json.dumps({"sources": library.sources, "includes": library.include_dirs}))
