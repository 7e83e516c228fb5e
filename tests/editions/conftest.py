import pytest

from passgo.editions.library import read_file
from passgo.editions.problems import BadEdition


@pytest.fixture
def box(tmp_path):
    """Writes an edition file, and gives its path."""

    def write(text, extends=None, encoding="utf-8"):
        path = tmp_path / "box.toml"
        path.write_bytes((f'extends = "{extends}"\n' * bool(extends) + text).encode(encoding))
        return path

    return write


@pytest.fixture
def read(box):
    return lambda *file, **how: read_file(box(*file, **how))


@pytest.fixture
def problems(read):
    def find(*file):
        with pytest.raises(BadEdition) as refusal:
            read(*file)
        return [str(problem) for problem in refusal.value.problems]

    return find
