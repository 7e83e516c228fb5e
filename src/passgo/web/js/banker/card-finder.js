// Saying which card was drawn: a heading, and then the card by what it does.

import { tellUnknownCard } from "../correcting/open.js";
import { h } from "../lib/dom.js";
import { control } from "../prompts/controls.js";

/** @param {BankerScreen} screen @param {Decision} decision @returns {Partial<Prompt>} */
export function cardPrompt(screen, { seat }) {
  const { deck, groups } = /** @type {NonNullable<Banker["drawing"]>} */ (screen.banker.drawing);
  const open = screen.draft.group ?? 0;
  const cards = groups[open].cards.map(({ label, action }) =>
    control(screen, label, "", () => screen.actions.play(seat, action), { "data-action": action, "data-key": action }),
  );
  const headings = groups.map(({ title }, group) =>
    control(screen, title, "", () => screen.pencil({ group }), {
      "aria-pressed": String(group === open),
      "data-key": title,
    }),
  );
  const unknown = control(screen, "None of these", "", () => tellUnknownCard(screen), { class: "way-out" });
  return {
    controls: [
      h("div", { class: "found", "data-deck": deck, role: "group", "aria-label": groups[open].title }, cards),
      h("div", { class: "headings" }, headings, unknown),
    ],
    crowded: true,
    tall: true,
    noChoice: true,
  };
}
