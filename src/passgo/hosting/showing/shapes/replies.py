"""Short answers to one request."""

from typing_extensions import TypedDict


class Problem(TypedDict):
    detail: str


class Check(TypedDict):
    legal: bool
    detail: str | None
    words: str | None
    warnings: list[str]


class Amount(TypedDict):
    amount: int


class Created(TypedDict):
    id: str
    token: str


class Seated(TypedDict):
    seat: int
    token: str


class Link(TypedDict):
    code: str
    url: str
    qr: str


class Invitation(TypedDict):
    """`qr` is an SVG image, as a data URL. If `local_only`, no other device can reach this server."""

    url: str
    qr: str
    local_only: bool
