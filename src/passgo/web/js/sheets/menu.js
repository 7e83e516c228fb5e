// Speed, sound, tips, going back, the saved file and the way out.

import { sign } from "../art/art.js";
import { sourcesNote } from "../boxes/sources.js";
import { friendsMenu } from "../friends/seats.js";
import { button, h, refill } from "../lib/dom.js";
import { offerFile } from "../lib/files.js";
import { SPEEDS, speedName } from "../lib/motion.js";
import { shelfAddress } from "../lib/routes.js";
import { openSheet } from "../lib/sheet.js";
import { recall, remember } from "../lib/store.js";
import { toast } from "../lib/toast.js";
import { capital } from "../lib/words.js";
import { goBackButton } from "./go-back.js";
import { openRules } from "./rules.js";

/** @param {GameScreen} screen */
export function downloadButton({ session, edition, state }) {
  // While friends are still playing, the file would show their secrets.
  if (!state.over && !state.cut_short && (state.online || !state.host)) return null;
  const download = async () => offerFile(await session.download(), `passgo-${edition.name}.json`);
  return button([sign("download"), "Download"], () => download().catch(toast));
}

/** @param {GameScreen} screen */
function speeds(screen) {
  const group = h("div", { class: "row", role: "group", "aria-label": "Speed" });
  /** @param {string} name */
  const choose = (name) => {
    remember("speed", name);
    screen.actions.setPace();
    draw();
  };
  /** @param {string} name */
  const option = (name) =>
    button(capital(name), () => choose(name), { "aria-pressed": String(name === speedName()), "data-key": name });
  const draw = () => refill(group, Object.keys(SPEEDS).map(option));
  draw();
  return group;
}

/** @param {string} key @param {string} label */
function setting(key, label) {
  const box = h("input", { type: "checkbox", checked: recall(key, true) });
  box.addEventListener("change", () => remember(key, box.checked));
  return h("label", { class: "switch" }, label, box);
}

/** @param {GameScreen} screen */
export function openMenu(screen) {
  openSheet("Menu", [
    h("h3", {}, "Speed"),
    speeds(screen),
    setting("sound", "Sound"),
    setting("tips", "Tips for newcomers"),
    button([sign("rules"), "How to play"], () => openRules(screen)),
    sourcesNote(screen.edition, screen.session),
    goBackButton(screen),
    friendsMenu(screen),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: shelfAddress() }, sign("home"), "All games"),
      downloadButton(screen),
    ),
    h("p", { class: "quiet" }, "Every move is saved, so you can leave and come back."),
  ]);
}
