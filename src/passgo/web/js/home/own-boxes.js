// This browser's boxes on the shelf, those still being made, and the ways to get another.

import { sign } from "../art/art.js";
import { headline, LOOKS } from "../art/looks.js";
import { downloadBox, listProblems, listWarnings, readBox, shelve } from "../boxes/files.js";
import { openSources } from "../boxes/sources.js";
import { allBoxes, findBox, keepBox, putBox, removeBox, watchBoxes } from "../boxes/store.js";
import { openTrial } from "../boxes/trial.js";
import { draftList, dropDraft } from "../editor/drafts.js";
import { button, h, refill } from "../lib/dom.js";
import { fileButton } from "../lib/files.js";
import { boxAddress, newBoxAddress } from "../lib/routes.js";
import { closeSheet, confirmFirst, openSheet } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ask } from "../lib/transport.js";
import { ownBox } from "./box.js";
import { openSetup } from "./setup.js";
import { playable } from "./start.js";

/** @typedef {import("../boxes/store.js").Box} Box */

/** Those that were removed in this tab, and can be put back. @type {Map<string, Box>} */
const removed = new Map();

export class OwnBoxes {
  element = h("div", { class: "own-boxes" });

  /** @param {Shelf} shelf @param {AbortSignal} signal @param {() => void} changed is told when boxes come or go */
  constructor(shelf, signal, changed) {
    this.shelf = shelf;
    this.changed = changed;
    watchBoxes(() => this.draw(), signal);
  }

  draw() {
    const boxes = allBoxes().filter(({ cover }) => Object.hasOwn(LOOKS, cover.game));
    const lids = boxes.map((box) => ownBox(playable(box), this.shelf, () => this.openMenu(box)));
    const gone = [...removed.values()].filter(({ id }) => !findBox(id)).map((box) => this.removedEntry(box));
    const entries = [...gone, ...draftList().map((draft) => this.draftEntry(draft))];
    refill(
      this.element,
      entries.length > 0 && h("ul", { class: "unshelved" }, entries),
      lids.length > 0 && h("div", { class: "shelf" }, lids),
    );
    this.changed();
  }

  /** The buttons for the foot of the shelf. */
  ways() {
    return h(
      "div",
      { class: "more-boxes" },
      button([sign("plus"), "Match your box"], () => this.chooseStart(), { class: "bare" }),
      fileButton([sign("open"), "Open a box"], (file) => this.openFile(file), ""),
    );
  }

  chooseStart() {
    const words = "Enter what is printed in your own box, and play with that. Which one have you got?";
    const links = this.shelf.editions.map((edition) =>
      h("a", { class: "button", href: newBoxAddress(edition.name) }, headline(edition)),
    );
    openSheet("Match your box", [h("p", {}, words), links], { kind: "of-box" });
  }

  /** @param {File} file */
  async openFile(file) {
    const { box, problems, warnings, draft } = await readBox(file);
    if (!box) return listProblems(file, problems, draft);
    try {
      const told = shelve(box);
      if (warnings.length && this.element.isConnected) listWarnings(box.content, warnings);
      this.showChange(told);
    } catch (error) {
      // It can still be played, since a game carries its own copy.
      if (this.element.isConnected)
        openSetup({ ...box.edition, id: file.name, content: box.content }, this.shelf, false);
      throw error;
    }
  }

  /** @param {string} words */
  showChange(words) {
    this.draw();
    if (this.element.isConnected) scrollTo(0, 0);
    toast(words);
  }

  /** @param {Box} box */
  openMenu(box) {
    const { id, content, cover } = box;
    const change = (/** @type {string} */ kind) => h("a", { class: kind, href: boxAddress(id) }, "Change this box");
    const choices = [
      change("button primary"),
      button("Balance trial", () => openTrial(content)),
      button("Where the figures come from", () => openSources(cover, change("button primary"))),
      h(
        "div",
        { class: "row" },
        button([sign("plus"), "Copy"], () => this.copy(box).catch(toast)),
        button([sign("download"), "Download"], () => downloadBox(content).catch(toast)),
      ),
      button([sign("bin"), "Remove from the shelf"], () => this.remove(id)),
      h("p", { class: "quiet" }, "It is kept in this browser alone. Games that have begun keep the box as it was."),
    ];
    openSheet(cover.title, choices, { look: cover.game, kind: "of-box" });
  }

  /** @param {Box} box */
  async copy(box) {
    closeSheet();
    const titles = allBoxes().map(({ cover }) => cover.title);
    /** @type {Api["SoundBox"]} */
    const { content, edition } = await ask("boxes/copy", { body: { box: box.content, titles: titles.slice(0, 200) } });
    keepBox(content, edition);
    this.showChange(`${edition.title} is on your shelf.`);
  }

  /** It reads the box again, because another tab may have changed it since the menu opened. @param {string} id */
  remove(id) {
    const box = findBox(id);
    if (box) removed.set(id, box);
    removeBox(id);
    closeSheet();
    this.draw();
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-key="more-${id}"]`))?.focus();
  }

  /** @param {Box} box */
  removedEntry(box) {
    const putBack = () => {
      try {
        if (!findBox(box.id)) putBox(box);
        removed.delete(box.id);
        this.draw();
      } catch (error) {
        toast(error);
      }
    };
    const about = [
      h("strong", {}, box.cover.title),
      h("small", {}, "Removed. It goes for good when this page closes."),
    ];
    // It shares its key with the button that opened the menu, so the focus passes from one to the other.
    const undo = button("Put it back", putBack, { "data-key": `more-${box.id}` });
    return h("li", {}, h("span", { class: "about" }, about), undo);
  }

  /** @param {ReturnType<typeof draftList>[0]} draft */
  draftEntry({ id, title }) {
    const onShelf = findBox(id) !== null;
    const name = String(title || "Your box");
    const standing = onShelf ? "Has changes that are not on the shelf yet" : "Not finished yet";
    const drop = () => {
      dropDraft(id);
      this.draw();
    };
    const warning = onShelf ? "The box on the shelf stays as it is." : `All that you entered for ${name} will be gone.`;
    const confirm = () => confirmFirst(onShelf ? "Drop these changes?" : "Drop this box?", warning, "Drop", drop);
    const about = h("span", { class: "about" }, h("strong", {}, name), h("small", {}, standing));
    return h(
      "li",
      {},
      h("a", { href: boxAddress(id) }, about, h("span", { class: "go-on" }, "Carry on")),
      button(sign("bin"), confirm, { class: "bare", "aria-label": `Drop the draft of ${name}` }),
    );
  }
}
