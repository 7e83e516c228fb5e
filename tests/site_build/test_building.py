"""The parts of the site's build that need no registry: its cache, its choice of modules and its folder."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from scripts.site import building, cache, imports, packages, toolchain
from scripts.site.tools import BuildError, read_folder, write_folder

pytestmark = pytest.mark.once


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSGO_SITE_CACHE", str(tmp_path / "cache"))


def test_what_an_interrupted_build_left_is_made_again():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("engine", "key", interrupted)
    assert cache.last_used("engine") is None
    folder = cache.cached("engine", "key", lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.glob("[!.]*")] == ["whole"]
    assert cache.last_used("engine") == folder


def test_two_builds_at_once_compile_once(monkeypatch):
    made, both_asked = [], threading.Barrier(2)

    class Lock(cache.FileLock):
        def acquire(self, *args, **kwargs):
            both_asked.wait(30)
            return super().acquire(*args, **kwargs)

    monkeypatch.setattr(cache, "FileLock", Lock)
    with ThreadPoolExecutor(2) as pool:
        folders = list(pool.map(lambda _: cache.cached("engine", "key", made.append), range(2)))
    assert folders == made * 2


def test_the_cache_forgets_only_what_has_long_been_unused():
    old, recent = (cache.cached("engine", key, lambda _: None) for key in ("old", "recent"))
    os.utime(old / ".finished", (0, 0))
    cache.cached("engine", "new", lambda _: None)
    assert (old.exists(), recent.exists()) == (False, True)


def test_without_micromamba_the_engine_is_plain_unless_it_must_be_compiled(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("MAMBA_EXE", raising=False)
    assert building.chosen_engine("auto") is None
    assert "micromamba" in capsys.readouterr().out
    with pytest.raises(toolchain.NoToolchain):
        building.chosen_engine("compiled")


def test_a_package_with_another_hash_is_refused(monkeypatch):
    monkeypatch.setattr(packages, "run", lambda *_, cwd: (cwd / "pyodide.tgz").write_bytes(b"something else"))
    with pytest.raises(BuildError, match="does not match the hash"):
        packages.pyodide()


def test_modules_are_shipped_if_running_code_can_import_them(monkeypatch, tmp_path):
    start = "import json\nfrom app.a import name\ndef f():\n from app import late\nif TYPE_CHECKING:\n import app.types"
    empty = dict.fromkeys(["__init__", "a/__init__", "late", "types", "unused"], "")
    write_folder(tmp_path, {f"app/{name}.py": text.encode() for name, text in (empty | {"start": start}).items()})
    monkeypatch.setattr(imports, "SOURCE", tmp_path)
    running = {"app/start.py", "app/__init__.py", "app/a/__init__.py", "app/late.py"}
    assert set(imports.needed_by([tmp_path / "app/start.py"])) == running
    assert set(imports.needed_by([tmp_path / "app/start.py"], for_types=True)) == running | {"app/types.py"}


def test_a_new_version_replaces_the_old_and_leaves_the_publishers_own_files(tmp_path):
    used, fresh = tmp_path / "used", tmp_path / "fresh"
    building.write_site(used, {}, {"a.js": b"old"}, b"")
    write_folder(used, {"CNAME": b"mine"})
    for folder in (used, fresh):
        building.write_site(folder, {}, {"a.js": b"new"}, b"")
    assert read_folder(used) == read_folder(fresh) | {"CNAME": b"mine"}


def test_another_site_is_not_overwritten(tmp_path):
    write_folder(tmp_path, {"index.html": b"my home page"})
    with pytest.raises(BuildError, match="some other site"):
        building.build(tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


def test_the_icons_are_as_the_manifest_says(tmp_path):
    building.write_site(tmp_path, {}, {}, b"")
    icons = json.loads((tmp_path / "manifest.webmanifest").read_bytes())["icons"]
    assert {(icon["purpose"], icon["sizes"]) for icon in icons} >= {("any", "192x192"), ("maskable", "512x512")}
    for icon in icons:
        with Image.open(tmp_path / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]
