"""The board as a heat map of landings."""

from passgo.analysis.report.markup import Html, paint, tag
from passgo.analysis.report.ring import ring
from passgo.analysis.simulation.survey import Survey
from passgo.core.board import Property, Space
from passgo.core.edition import Edition

# From the fewest landings to the most, each darker than the last.
_RAMP = ((255, 249, 235), (254, 224, 160), (251, 176, 104), (226, 104, 66), (150, 38, 52))
_LIGHT_INK_FROM = 0.82
_RANKED = 5


def heat_map(edition: Edition, survey: Survey) -> Html:
    total = survey.landings.total() or 1
    shares = [survey.landings[space.number] / total for space in edition.spaces]
    # Cards can make one space stand far out, which would leave all the others one shade.
    least, *_, most, _ = sorted(shares)
    columns, rows, cells = ring(edition.length)

    def tile(space: Space, cell: tuple[int, int]) -> Html:
        share = shares[space.number]
        heat = min(1, (share - least) / (most - least or 1))
        return tag(
            "div.tile.hot" if heat >= _LIGHT_INK_FROM else "div.tile",
            tag("i.band", style=paint(edition, space.colour)) if isinstance(space, Property) else "",
            tag("span.name", space.name),
            tag("b", f"{share:.1%}"),
            style=f"grid-area:{cell[1] + 1}/{cell[0] + 1};background:{_shade(heat)}",
            title=f"Space {space.number}, {space.name}: {survey.landings[space.number]:,} landings",
        )

    ranked = sorted(edition.spaces, key=lambda space: -shares[space.number])
    scale = tag("i", style=f"background:linear-gradient(90deg,{','.join(_shade(n / 4) for n in range(5))})")
    middle = tag(
        "div.middle",
        tag("div.scale", f"{least:.1%}", scale, f"{most:.1%} or more"),
        tag("p", f"Share of {survey.landings.total():,} landings. An even spread would be {1 / edition.length:.1%}."),
        tag(
            "div.ranks",
            _ranking("Most landed on", ranked[:_RANKED], shares),
            _ranking("Least landed on", ranked[: -_RANKED - 1 : -1], shares),
        ),
    )
    layout = f"--columns:{columns};--rows:{rows}"
    return tag("div.frame", tag("div.board", map(tile, edition.spaces, cells), middle, style=layout))


def _ranking(title: str, spaces: list[Space], shares: list[float]) -> Html:
    lines = [
        tag(
            "li",
            tag("span", space.name, tag("small", f"space {space.number}")),
            tag("b", f"{shares[space.number]:.2%}"),
        )
        for space in spaces
    ]
    return tag("div", tag("h3", title), tag("ol", lines))


def _shade(heat: float) -> str:
    position = heat * (len(_RAMP) - 1)
    index = min(int(position), len(_RAMP) - 2)
    mixed = (round(a + (b - a) * (position - index)) for a, b in zip(_RAMP[index], _RAMP[index + 1], strict=True))
    return "#" + "".join(f"{part:02x}" for part in mixed)
