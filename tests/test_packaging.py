"""What people install: the source distribution, and the build that is left when there is no compiler."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import passgo

ROOT = Path(__file__).parent.parent
A_WHOLE_GAME = """
import passgo
game, bot = passgo.new_game("millennials", 3, seed=5), passgo.bot("easy")
while not game.over:
    game.apply(bot.choose(game.view(game.actor)))
print(game.scores)
"""


def python(*arguments, cwd, **env):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | env, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.mark.once
@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler on Windows")
def test_without_a_compiler_the_sdist_gives_the_same_source_and_the_same_games(tmp_path):
    project, installed = tmp_path / "project", tmp_path / "installed"
    shutil.copytree(ROOT / "src/passgo", project / "src/passgo", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ["pyproject.toml", "setup.py", "README.md", "LICENSE"]:
        shutil.copy(ROOT / name, project)

    python("-m", "build", "--no-isolation", cwd=project, CC="no-such-compiler", PYTHONPATH="")

    (built,) = (project / "dist").glob("*.whl")
    with zipfile.ZipFile(built) as wheel:
        wheel.extractall(installed)
    assert files_in(installed / "passgo") == files_in(project / "src/passgo")
    plain = python("-c", A_WHOLE_GAME + "print(passgo.COMPILED)", cwd=tmp_path, PYTHONPATH=str(installed))
    assert plain == python("-c", A_WHOLE_GAME, cwd=tmp_path) + "False\n"


@pytest.mark.once
@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler on Windows")
def test_a_compiler_that_fails_leaves_the_source_and_says_so(tmp_path):
    """On an engine of two lines, because generating the real one's C takes a minute."""
    package = tmp_path / "src/passgo"
    for module in [package / "core/play.py", package / "analysis/simulation/series.py"]:
        module.parent.mkdir(parents=True)
        module.write_text("FACES = 6\n")
    for folder in ["", "core", "analysis", "analysis/simulation"]:
        (package / folder / "__init__.py").touch()
    for name in ["pyproject.toml", "setup.py", "README.md", "LICENSE"]:
        shutil.copy(ROOT / name, tmp_path)
    sources = {f"passgo/{path.as_posix()}" for path in files_in(package)}

    said = python("-m", "build", "--wheel", "--no-isolation", cwd=tmp_path, CC="false", PYTHONPATH="")

    assert "the engine was not compiled" in said
    assert "was not found" not in said
    (built,) = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(built) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == sources


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def test_compiled_says_which_build_is_in_use():
    assert passgo.COMPILED is not sys.modules["passgo.core.play"].__file__.endswith(".py")
