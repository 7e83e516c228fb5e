"""Playing a game to its end by clicking, as a simple person would."""

import time

from playwright.sync_api import expect

from browser.device import PATIENCE

WATCHING = ["watch", "automatic", "offered", "out"]
NEXT_PROMPT = """([last, watching]) => {
  const { prompt, version } = document.querySelector(".table")?.dataset ?? {};
  return prompt && !watching.includes(prompt) && `${prompt} ${version}` !== last && `${prompt} ${version}`;
}"""
# For each prompt, the first of these that is there gets the click.
CLICKS = {
    "debt": [".way", ".danger"],
    "deal": ['[data-action="decline"]'],
    "held": ['[data-key="carry-on"]'],
    "choose-payee": [".opponent"],
    "choose-payer": [".opponent"],
    **{kind: [".opponent"] for kind in ("swap-places", "steal-chip", "give-chip")},
    "auction": [".primary", '[data-key="leave"]'],
}
TARGETS = ['.tile.pick[data-kind="property"]:not(.owned)', ".tile.pick"]


def click_first(within, selectors):
    within.locator(next(each for each in selectors if within.locator(each).count())).first.click()


def answer(device, kind):
    if kind in ("ride", "choose-space", "lose-property", "swap-property"):
        click_first(device.page, TARGETS)
    click_first(device.dock, CLICKS.get(kind, [".primary"]))
    if kind == "debt" and device.sheet.count():
        device.tap("Yes, go bankrupt")


def play(*devices, turns=None):
    """Answers for every device until the game is over, or `turns` prompts are answered. Gives their kinds."""
    answered, deadline = [], time.monotonic() + PATIENCE / 1000
    while len(answered) != turns:
        assert time.monotonic() < deadline, f"Nobody was asked anything after {answered[-3:]}."
        for device in devices:
            arguments = [device.answered, WATCHING]
            if len(devices) == 1:
                prompt = device.page.wait_for_function(NEXT_PROMPT, arg=arguments).json_value()
            elif not (prompt := device.page.evaluate(NEXT_PROMPT, arguments)):
                time.sleep(0.01)  # or the asking takes the core that the page needs
                continue
            kind, device.answered = prompt.split()[0], prompt
            if kind == "over":
                return answered
            if kind not in answered:
                assert device.faults() == []
            answer(device, kind)
            if len(answered) + 1 == turns:
                expect(device.table).not_to_have_attribute("data-version", prompt.split()[1])
            answered.append(kind)
            deadline = time.monotonic() + PATIENCE / 1000
            break
    return answered
