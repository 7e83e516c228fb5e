// Against bots alone: going back to an earlier decision, as a practice game.

import { sign } from "../art/art.js";
import { button, h } from "../lib/dom.js";
import { goToGame } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { capital } from "../lib/words.js";

const ABOUT =
  "Play on from just before one of your decisions, with new dice. That is a practice game, and this one is kept.";

/** @param {GameScreen} screen */
async function openDecisions({ session, signal }) {
  /** @type {PastDecision[]} */
  const decisions = await session.ask("/decisions");
  if (signal.aborted) return;
  const list = h("ol", { class: "decisions" });
  /** @param {number} version */
  const goBack = async (version) => {
    // A second tap would start a second game.
    list.inert = true;
    await goToGame(session.ask("/go-back", { version })).catch(toast);
    list.inert = false;
  };
  for (const { version, turn, label } of decisions.toReversed()) {
    const words = [h("small", {}, `Turn ${turn} `), capital(label)];
    list.append(
      h(
        "li",
        {},
        button(words, () => goBack(version)),
      ),
    );
  }
  const none = h("p", { class: "quiet" }, "You have made no decision yet.");
  openSheet("Go back", [h("p", {}, ABOUT), decisions.length ? list : none]);
}

/** For the menu. @param {GameScreen} screen */
export function goBackButton(screen) {
  const label = [sign("back"), "Go back to an earlier decision"];
  return screen.state.may_go_back && button(label, () => openDecisions(screen).catch(toast));
}
