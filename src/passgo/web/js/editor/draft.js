// The box that is being edited. Each change is stored at once, and can be undone.

import { dropDraft, keepDraft } from "./drafts.js";

const MOST_UNDONE = 300;

export class Draft {
  /** The work as it was before each change. @type {{ what: string, work: Work }[]} */
  history = [];
  /** The field of the latest change, while further typing there is part of the same change. */
  typingIn = "";
  /** False while the browser refuses to store it. */
  kept = true;

  /** @param {import("./drafts.js").StoredDraft} stored @param {boolean} begun whether it is in storage already */
  constructor({ id, from, work }, begun) {
    this.id = id;
    this.from = from;
    this.work = work;
    this.begun = begun;
  }

  /** @param {string} what for "Undo: …" @param {(work: Work) => void} edit @param {string} [field] if it was typed */
  change(what, edit, field = "") {
    if (!field || field !== this.typingIn) {
      this.history = [...this.history.slice(1 - MOST_UNDONE), { what, work: structuredClone(this.work) }];
    }
    this.typingIn = field;
    edit(this.work);
    this.store();
  }

  /** Only looking round a box makes no draft. @param {Spot} place */
  moveTo(place) {
    this.work.place = place;
    this.typingIn = "";
    if (this.begun) this.store();
  }

  /** Takes back the latest change, and gives its name. */
  undo() {
    const last = this.history.pop();
    if (!last) return null;
    this.work = last.work;
    this.typingIn = "";
    this.store();
    return last.what;
  }

  /** Takes on what another tab has stored. Undo cannot reach past it, or it would undo that tab's work unseen.
   * @param {Work} work */
  adopt(work) {
    this.work = work;
    this.history = [];
    this.typingIn = "";
    this.begun = true;
  }

  store() {
    this.begun = true;
    this.kept = keepDraft(this);
  }

  drop() {
    this.begun = false;
    dropDraft(this.id);
  }
}
