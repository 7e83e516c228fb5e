"""Who sits where, and what a file keeps of it."""

import pytest

from hosting.rig import Device
from passgo.core.errors import PassgoError
from passgo.hosting.operations import games


def names(device):
    return [seat["name"] for seat in device.state()["seats"]]


def test_no_two_names_look_the_same(rig):
    ana = rig.create("Sam", "sam\u200b", None, "bot:easy")
    ana.join("S\u0430m")
    assert [name[-2:] for name in names(ana)[1:3]] == [" 2", " 3"]
    assert names(rig.create("P\u0435nny", "bot:easy"))[1] == "Buck"


def test_no_name_is_blank(rig):
    with pytest.raises(PassgoError, match="name"):
        rig.create("Ana", "\u3164\u200b")
    with pytest.raises(PassgoError, match="name"):
        rig.create("Ana", None).join("\u2800")


def test_a_file_opens_as_the_same_table(rig):
    ana = rig.create("Ana", "Bo", pieces=["plane", "car"], hints=False, clock=90, first=1)
    opened = rig.open_file(ana.download())
    for device in (opened, Device(rig, **opened.do(games.rematch))):
        state = device.state()
        assert [seat["piece"] for seat in state["seats"]] == ["plane", "car"]
        assert (state["hints"], state["clock"], state["actor"]) == (False, 90, 1)
