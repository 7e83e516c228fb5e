// Fields for names and figures. Each has a place beside it for its problem, which `showFindings` fills.

import { sign } from "../art/art.js";
import { button, h } from "../lib/dom.js";

let made = 0;

/** Plain digits are a number. Anything else, such as "150k", stays as typed for the engine to read. @param {string} text */
const figureFrom = (text) => (/^\d{1,15}$/.test(text.trim()) ? Number(text) : text.trim());

/** @param {Figure | undefined} value */
const textOf = (value) => (typeof value === "number" && value >= 1000 ? value.toLocaleString("en-GB") : value);

/**
 * Wraps controls with the place for their problem.
 * @param {FieldPath} path of the value @param {string} label what the problem is said of @param {Child} controls
 * @param {string} [kind]
 */
export function checked(path, label, controls, kind = "") {
  const note = h("small", { class: "flaw", id: `finding-${made++}` });
  const element = h("div", { class: `checked ${kind}`, "data-path": JSON.stringify(path.map(String)) }, controls, note);
  element.dataset.label = label;
  for (const control of element.querySelectorAll("input, select")) control.setAttribute("aria-describedby", note.id);
  return element;
}

/** Typing replaces what is there. @param {import("../lib/dom.js").Props} props @param {(text: string) => void} typed */
function input(props, typed) {
  const element = h("input", { autocomplete: "off", enterkeyhint: "next", ...props });
  element.addEventListener("input", () => typed(element.value));
  element.addEventListener("focus", () => element.select());
  return element;
}

/** A box for a figure, which brings up the number pad.
 * @param {string} label @param {Figure | undefined} value @param {(value: Figure) => void} onchange */
export function figureInput(label, value, onchange) {
  const props = { value: textOf(value), inputmode: "numeric", maxlength: 20, "aria-label": label, "data-key": label };
  return input({ ...props, class: "figure" }, (text) => onchange(figureFrom(text)));
}

/** @param {string} label @param {string | undefined} value @param {(text: string) => void} onchange
 * @param {import("../lib/dom.js").Props} [props] */
export const textInput = (label, value, onchange, props = {}) =>
  input({ value, "aria-label": label, "data-key": label, ...props }, onchange);

/** @param {FieldPath} path @param {string} label @param {HTMLElement} control @param {string} [kind] */
export const labelled = (path, label, control, kind) =>
  checked(path, label, h("label", { class: "field" }, h("span", {}, label), control), kind);

/**
 * The boxes for one figure, or for a list of them such as the rents.
 * @param {FigureField} field @param {FieldPath} path @param {Figure | Figure[] | undefined} value
 * @param {(value: Figure | Figure[]) => void} onchange
 */
export function figureFields({ label, parts, least_parts }, path, value, onchange) {
  const values = [value ?? ""].flat();
  if (!parts.length) return labelled(path, label, figureInput(label, values[0], onchange));
  const typed = parts.map((_, index) => values[index] ?? "");
  return parts.map((part, index) => {
    const box = figureInput(part, typed[index], (figure) => {
      typed[index] = figure;
      onchange(typed.slice(0, Math.max(least_parts, typed.findLastIndex((each) => each !== "") + 1)));
    });
    return labelled([...path, index], part, box);
  });
}

/** A count, to be typed or stepped. @param {string} label @param {Figure} value @param {(value: Figure) => void} onchange */
export function stepper(label, value, onchange) {
  const box = figureInput(label, value, onchange);
  /** @param {number} by @param {string} name @param {string} picture */
  const step = (by, name, picture) => {
    const press = () => {
      box.value = String(Math.max(0, (Number.parseInt(box.value, 10) || 0) + by));
      onchange(Number(box.value));
    };
    return button(sign(picture), press, { "aria-label": `${label}: ${name}`, "data-key": `${label} ${name}` });
  };
  return h("div", { class: "count-steps" }, step(-1, "one fewer", "minus"), box, step(1, "one more", "plus"));
}

/** The fields that Enter goes through. Those that fold away are not among them. @param {HTMLElement} root */
export const inputsIn = (root) =>
  [...root.querySelectorAll("input")].filter((each) => each.type === "text" && !each.closest("details"));

/** Makes Enter go from each field to the next, and from the last one on. @param {HTMLElement} root @param {() => void} last */
export function followEnter(root, last) {
  root.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    if (!(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const inputs = inputsIn(root);
    if (event.repeat || !inputs.includes(target)) return;
    const next = inputs[inputs.indexOf(target) + 1];
    if (next) next.focus();
    else last();
  });
}

/** @param {FieldPath} start @param {FieldPath} path */
const leadsTo = (start, path) => start.every((key, index) => String(path[index]) === key);

/**
 * Writes each finding beside the field that it is about, and gives those that have none here.
 * @template {Pick<Finding, "path" | "message"> & { warning?: boolean }} F
 * @param {Element} root @param {F[]} findings
 */
export function showFindings(root, findings) {
  const fields = [...root.querySelectorAll("[data-path]")].map((element) => ({
    element,
    path: /** @type {string[]} */ (JSON.parse(element.getAttribute("data-path") ?? "")),
    findings: /** @type {F[]} */ ([]),
  }));
  const deepestFirst = fields.toSorted((one, other) => other.path.length - one.path.length);
  const homeless = findings.filter((finding) => {
    const field = deepestFirst.find(({ path }) => leadsTo(path, finding.path));
    return !field?.findings.push(finding);
  });
  for (const { element, findings: own } of fields) {
    const label = element.getAttribute("data-label");
    const text = [...new Set(own.map(({ message }) => (label ? `${label}: ${message}` : message)))].join(" ");
    const wrong = own.some(({ warning }) => !warning);
    const note = /** @type {HTMLElement} */ (element.lastElementChild);
    if (note.textContent !== text) note.textContent = text;
    note.classList.toggle("mild", !wrong);
    for (const control of element.querySelectorAll(`[aria-describedby="${note.id}"]`)) {
      control.setAttribute("aria-invalid", String(wrong));
    }
  }
  return homeless;
}
