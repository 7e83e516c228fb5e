"""What the command line offers: commands, flags, the keys of `--json` and the columns of `--out`."""

import contextlib
import io
import json
import re
from pathlib import Path

import typer

from passgo.cli import main
from release import games
from release.promises import keys_of, path


def surface(folder):
    return _command("passgo", typer.main.get_command(main.app)) | _results(folder) | _variables_of_the_build()


def _variables_of_the_build():
    script = (Path(__file__).parents[2] / "setup.py").read_text("utf-8")
    return {f"${name}": {} for name in re.findall(r'"(PASSGO_\w+)"', script)}


def _command(name, command):
    found, arguments = {name: {}}, 0
    for parameter in command.params:
        if parameter.param_type_name == "argument":
            arguments += 1
            found[path(name, f"argument {arguments}")] = _terms(parameter)
        else:
            takes = {"takes_a_value": not parameter.is_flag} | ({"repeats": True} if parameter.multiple else {})
            flags = [*parameter.opts, *parameter.secondary_opts]
            found |= {path(name, flag): takes | _terms(parameter) for flag in flags}
    for word, inner in getattr(command, "commands", {}).items():
        found |= _command(f"{name} {word}", inner)
    return found


def _terms(parameter):
    bounds = getattr(parameter, "type", parameter)  # where they are depends on Typer's version
    terms = {
        "required": parameter.required or None,
        "least": getattr(bounds, "min", None),
        "most": getattr(bounds, "max", None),
        "default": parameter.default if isinstance(parameter.default, int | str) else None,
    }
    return {term: value for term, value in terms.items() if value is not None}


def _results(folder):
    saved, rows, sound, faulty = (folder / name for name in ("game.json", "rows.csv", "sound.toml", "faulty.toml"))
    games.thrown_away().save(saved)
    sound.write_text('extends = "millennials"\n[money]\nsalary = 30\n')
    faulty.write_text('extends = "millennials"\nnonsense = 1\n')
    simulation = ["simulate", "millennials", "--bots=easy,easy", "--games=4", "--seed=1", "--jobs=1", f"--out={rows}"]
    runs = {
        "verify": ["verify", str(saved)],
        "review": ["review", str(saved)],
        "simulate": simulation,
        "edition check, sound": ["edition", "check", str(sound), "--games=2"],
        "edition check, faulty": ["edition", "check", str(faulty)],
    }
    found = {}
    for name, arguments in runs.items():
        with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.redirect_stderr(io.StringIO()):
            status = main.run([*arguments, "--json"])
        result = json.loads(printed.getvalue())
        found |= {f"{name} exits": {"status": status}} | keys_of(f"{name} --json", result)
    columns = rows.read_text(encoding="utf-8-sig").splitlines()[0].split(",")
    found |= {path("simulate --out", column): {} for column in columns}
    # Which endings came up is the bots' doing.
    return {name: terms for name, terms in found.items() if " > endings > " not in name}
