// Opens the editor. Nothing else imports its screen or its styles, so they are fetched only when they are wanted.

import { headline } from "../art/looks.js";
import { findBox, newBoxId } from "../boxes/store.js";
import { recall } from "../lib/store.js";
import { loadStyles } from "../lib/styles.js";
import { ask } from "../lib/transport.js";
import { Draft } from "./draft.js";
import { draftList, findDraft, isNewer, workOn } from "./drafts.js";
import { Editor } from "./editor.js";

/** A new box that was begun from this edition and left is carried on. @param {string} edition */
async function draftFrom(edition) {
  const begun = draftList().find(({ from }) => from === edition);
  if (begun) return new Draft(begun, true);
  /** @type {BoxContent} */
  const content = await ask(`editions/${encodeURIComponent(edition)}/box`);
  const own = { title: `My ${headline({ title: content.title })}`, owner: content.owner ?? recall("name", "") };
  return new Draft({ id: newBoxId(), from: edition, work: workOn({ ...content, ...own }) }, false);
}

/** @param {string} id */
function draftOfBox(id) {
  if (isNewer(id)) throw new Error("A newer passgo has begun changes to this box. Reload the page to get it.");
  const begun = findDraft(id);
  if (begun) return new Draft(begun, true);
  const box = findBox(id);
  if (!box) throw new Error("This browser has no such box. A box stays in the browser where it was made.");
  return new Draft({ id, from: null, work: workOn(box.content) }, false);
}

/** @param {import("../lib/routes.js").Editing} editing @param {AbortSignal} signal aborted on leaving */
export async function openEditor({ start, name }, signal) {
  const [draft] = await Promise.all([
    start === "from" ? draftFrom(name) : draftOfBox(name),
    loadStyles("fields", "editor"),
  ]);
  /** @type {BoxForm} */
  const form = await ask(`forms/${encodeURIComponent(draft.work.content.game)}`);
  signal.throwIfAborted();
  new Editor(draft, form, signal).show();
}
