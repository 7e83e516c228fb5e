// The quick balance trial of a box: waiting for the bots, and then what they found.

import { button, h, refill } from "../lib/dom.js";
import { openSheet } from "../lib/sheet.js";
import { messageOf } from "../lib/toast.js";
import { ask } from "../lib/transport.js";

const POLL = 400;

/** Null if the sheet was closed first. @param {import("./store.js").Content} box @param {HTMLElement} body */
async function awaitReport(box, body) {
  const words = h("p", { role: "status" }, "Getting ready…");
  const bar = h("progress", { "aria-label": "Progress of the trial" });
  const note = h("p", { class: "quiet" }, "Bots play with this box and with the built-in one, to compare them.");
  refill(body, h("div", { class: "stack" }, words, bar, note));
  while (body.isConnected) {
    /** @type {Api["Trying"]} */
    const { done, total, report } = await ask("boxes/trial", { body: { box } });
    if (report) return report;
    if (done !== null) {
      Object.assign(bar, { max: total, value: done });
      words.textContent = "The bots are playing…";
    }
    await new Promise((wake) => setTimeout(wake, POLL));
  }
  return null;
}

/** @param {Api["TrialReport"]} report */
function layOut({ verdict, findings, rows, method }) {
  const found = findings.map(({ topic, words, warning }) =>
    h("li", { class: warning && "unusual" }, h("b", {}, topic), " ", words),
  );
  const headings = ["This box", "Built-in"].map((heading) => h("th", { scope: "col" }, heading));
  const lines = rows.map(({ label, own, built_in }) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, own), h("td", {}, built_in)),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, h("td"), headings)), h("tbody", {}, lines));
  return [
    h("p", { class: "in-short", role: "status" }, verdict),
    h("ul", { class: "rules" }, found),
    h("details", {}, h("summary", {}, "The figures"), table),
    h("p", { class: "quiet" }, method),
  ];
}

/** Opens a sheet that tries the box. @param {import("./store.js").Content} box */
export function openTrial(box) {
  const body = h("div", { class: "trial stack" });
  const load = () =>
    awaitReport(box, body).then(
      (report) => report && refill(body, layOut(report)),
      (error) => refill(body, h("div", { class: "stack" }, messageOf(error), button("Try again", load))),
    );
  openSheet("Balance trial", body, { look: box.game });
  load();
}
