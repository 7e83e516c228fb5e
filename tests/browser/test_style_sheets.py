"""Rules for the style sheets that only a zoomed Safari would show to be broken."""

import re
from importlib import resources

import pytest

pytestmark = pytest.mark.once


def found(pattern):
    sheets = (resources.files("passgo") / "web/css").iterdir()
    return [(sheet.name, each) for sheet in sheets for each in re.findall(pattern, sheet.read_text("utf-8"))]


def test_font_sizes_use_the_container_units_that_survive_zoom():
    """Write `calc(5 * var(--font-cqw))` for `5cqw`. Only the ruler that measures the fault has the plain unit."""
    assert found(r"\bfont(?:-size)?:[^;]*\dcq[^;]*") == [("base.css", "font-size: 100cqw")]


def test_container_queries_are_in_rem():
    """Safari compares a zoomed container with pixels that are not zoomed."""
    assert found(r"@container[^{]*\dpx") == []
