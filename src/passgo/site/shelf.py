"""The shelf, which is written to a file when the site is built so that the page can show it at once."""

from collections.abc import Iterator, Mapping

from pydantic_core import to_json

from passgo.core.edition import Edition
from passgo.editions.library import BUILT_IN, built_in
from passgo.hosting.operations.games import shelf


class BuiltInEditions(Mapping[str, Edition]):
    """By name. Each is read when it is first asked for, since going on with a game needs none of them."""

    def __getitem__(self, name: str) -> Edition:
        if name not in BUILT_IN:
            raise KeyError(name)
        return built_in(name)

    def __iter__(self) -> Iterator[str]:
        return iter(BUILT_IN)

    def __len__(self) -> int:
        return len(BUILT_IN)


def shelf_json() -> bytes:
    return to_json(shelf(BuiltInEditions().values()))
