// Stepping through a finished game: the board after each action, and what that action did.

import { sign } from "../art/art.js";
import { button, h, refill } from "../lib/dom.js";
import { gameAddress, replayAddress } from "../lib/routes.js";
import { loadStyles } from "../lib/styles.js";
import { toast } from "../lib/toast.js";
import { ask, transport } from "../lib/transport.js";
import { openPlayOn } from "./play-on.js";
import { Steps } from "./steps.js";
import { exit, StillTable } from "./still-table.js";

class Replay {
  /** The step that is wanted. The one on show lags behind it while it is being fetched. */
  number = 0;
  heading = h("b", {});
  lines = h("div", { class: "told", tabindex: 0, role: "status", "aria-label": "What happened" });
  playOn = button([sign("play"), "Play on from here"], () => this.offerToPlayOn());

  /** @param {Edition} edition @param {State} state @param {Steps} steps @param {Api["ReplayStep"]} first */
  constructor(edition, state, steps, first) {
    const mySeats = state.seats.flatMap(({ yours }, seat) => (yours ? [seat] : []));
    this.steps = steps;
    this.table = new StillTable(edition, state.seats, mySeats, first);
    this.slider = h("input", { type: "range", min: 0, max: steps.last, "aria-label": "Action" });
    this.slider.addEventListener("input", () => this.goTo(this.slider.valueAsNumber));
    /** Where each key goes. @type {Record<string, () => number>} */
    this.keys = {
      PageUp: () => steps.turnBefore(this.number),
      ArrowLeft: () => this.number - 1,
      ArrowRight: () => this.number + 1,
      PageDown: () => steps.turnAfter(this.number),
      Home: () => 0,
      End: () => steps.last,
    };
    this.backwards = [this.stepper("PageUp", "« Turn", "Previous turn"), this.stepper("ArrowLeft", "‹ Back", "Back")];
    this.forwards = [this.stepper("ArrowRight", "Next ›", "Next"), this.stepper("PageDown", "Turn »", "Next turn")];
    this.forwards[0].classList.add("primary");
  }

  /** @param {string} key @param {string} label @param {string} spoken */
  stepper(key, label, spoken) {
    return button(label, () => this.goTo(this.keys[key]()), { "aria-label": spoken, "aria-keyshortcuts": key });
  }

  /** @param {number} number @param {AbortSignal} signal */
  open(number, signal) {
    const { table } = this;
    const scrubber = h("div", { class: "scrubber" }, this.heading, this.slider);
    table.dock.append(this.lines, scrubber, h("div", { class: "row" }, this.backwards, this.forwards));
    table.foot.append(exit("back", "The ending", gameAddress(this.steps.id)), this.playOn);
    table.open("Step through", "replay");
    addEventListener("keydown", (event) => this.press(event), { signal });
    return this.goTo(number);
  }

  /** The board keeps the arrow keys for its spaces. @param {KeyboardEvent} event */
  press(event) {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!(event.key in this.keys) || modified || event.defaultPrevented || document.querySelector("dialog")) return;
    event.preventDefault();
    this.goTo(this.keys[event.key]());
  }

  /** @param {number} number */
  async goTo(number) {
    const { steps } = this;
    this.number = Math.max(0, Math.min(steps.last, number));
    this.slider.value = String(this.number);
    try {
      // Twice, because the first wait may be for a request that was already on its way.
      for (let tries = 0; tries < 2 && !steps.known.has(this.number); tries++) await steps.fetch(this.number);
    } catch (error) {
      toast(error);
    }
    const step = steps.known.get(this.number);
    if (step) this.show(step);
  }

  /** @param {Api["ReplayStep"]} step */
  show(step) {
    const { table, number, steps } = this;
    const { card, view } = step;
    table.set(step, step.seat);
    table.scene.card = card && { ...card, mover: view.players[card.seat].mover ?? 1 };
    table.draw({}, step.dice);
    this.heading.textContent = number ? `Turn ${step.turn}` : "The start";
    this.slider.setAttribute("aria-valuetext", `${number} of ${steps.last}, turn ${step.turn}`);
    const lines = [...step.lines, number === steps.last && steps.notice].filter(Boolean);
    refill(this.lines, h("p", {}, lines.join(" ") || (number ? "Nothing changes." : "The game is about to begin.")));
    this.lines.scrollTop = 0;
    // They are not disabled outright, which would take the keyboard's focus away.
    for (const each of this.backwards) each.setAttribute("aria-disabled", String(number === 0));
    for (const each of this.forwards) each.setAttribute("aria-disabled", String(number === steps.last));
    this.playOn.disabled = !view.decision;
  }

  offerToPlayOn() {
    const step = this.steps.known.get(this.number);
    if (!step) return;
    // The browser's Back button then leads from the practice game to this very step.
    history.replaceState(history.state, "", replayAddress(this.steps.id, this.number));
    openPlayOn(this.table, this.steps, step.version);
  }
}

/** @param {{ id: string, step: number }} wanted @param {AbortSignal} signal aborted when the player leaves */
export async function openReplay({ id, step }, signal) {
  const token = transport.keyring.tokenFor(id);
  /** @type {[Edition, State, Api["Replay"], unknown]} */
  const [edition, state, first] = await Promise.all([
    ask(`games/${id}/edition`, { token }),
    ask(`games/${id}`, { token }),
    ask(`games/${id}/replay`, { token }),
    loadStyles("teaching"),
  ]);
  signal.throwIfAborted();
  await new Replay(edition, state, new Steps(id, token, first), first.steps[0]).open(step, signal);
}
