"""The players' cards and their pieces."""

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import millennials, millionaire, saved

pytestmark = pytest.mark.once

# The parts of a card that are cut off, or within `gap` pixels of another, and pieces that stand on a figure.
CLASHES = """async () => {
  await document.fonts.ready;
  const inked = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const { top, bottom } = node.getBoundingClientRect();
    const { left, right } = (node.matches(".cash, .worth") ? range : node).getBoundingClientRect();
    return { top, bottom, left, right };
  };
  const meet = (a, b, gap) =>
    a.left < b.right + gap && b.left < a.right + gap && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const found = [];
  for (const card of document.querySelectorAll(".player")) {
    const frame = card.getBoundingClientRect();
    const parts = [...card.querySelectorAll(".medallion, .cash, .worth, .hand, .roles:not(:empty)")];
    for (const [index, part] of parts.entries()) {
      const box = inked(part);
      if (box.left < frame.left || box.right > frame.right) found.push(`${part.textContent} is cut off`);
      for (const other of parts.slice(index + 1).filter((each) => !each.matches(".roles") || part.matches(".worth")))
        if (meet(box, inked(other), 3)) found.push(`${part.className} touches ${other.textContent}`);
    }
  }
  for (const token of document.querySelectorAll(".token"))
    for (const tag of document.querySelectorAll(".tile .tag"))
      if (meet(inked(token), inked(tag), 0)) found.push(`a piece covers ${tag.textContent}`);
  return found;
}"""


def test_a_player_in_jail_still_sees_whose_card_is_whose(device, barriers):
    ana = device("phone").open(saved(millionaire({"at": 8, "jail": 0}), bots={1: "easy", 2: "easy", 3: "easy"}))
    for seat, roles in enumerate([["you", "in Jail"], ["bot"], ["bot"], ["bot", "in Jail"]]):
        expect(ana.roles(seat).filter(visible=True)).to_have_text(roles)
    assert barriers(ana) == []


@pytest.mark.parametrize(
    "position",
    [
        millionaire({"cash": 1_912_501, "at": 9}, rules={"net_worth": True, "goal": 3_000_000}),
        millennials({"cash": 165, "at": 5}, rules={"chips_face_up": True}),
    ],
    ids=["millionaire", "millennials"],
)
@pytest.mark.server_only
def test_every_figure_on_the_cards_and_under_the_pieces_can_be_read(device, position):
    position["players"][2]["at"] = 31
    ana = device("phone").open(saved(position))
    ana.post("/seats/3", bot="easy")
    expect(ana.roles(3)).to_have_text(["bot playing", "in Jail"])
    for size in SIZES:
        ana.resize(size)
        assert ana.page.evaluate(CLASHES) == [], size
