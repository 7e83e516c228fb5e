// Building elements. A string child is always a text node, so no name can become markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | object>} Props */

/** @param {Child} child @returns {(Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child instanceof Node) return [child];
  return child === null || child === undefined || child === false || child === "" ? [] : [String(child)];
}

/** @param {HTMLElement | SVGElement} element @param {Record<string, string | number>} values */
export function setVars(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

/**
 * `vars` are custom properties, since the content security policy allows no style attribute.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Props} props @param {Child} children
 */
function dress(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined || value === false) continue;
    if (name === "vars") setVars(element, /** @type {Record<string, string>} */ (value));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Props} [props] @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return dress(document.createElement(tag), props, children);
}

/** @param {keyof SVGElementTagNameMap} tag @param {Props} [props] @param {Child[]} children */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props, class: `button ${props.class ?? ""}` }, label);
}

/**
 * @param {string} label @param {[string | number, string][]} options
 * @param {string | number} value @param {(value: string) => void} choose
 */
export function select(label, options, value, choose) {
  const items = options.map(([key, text]) => h("option", { value: key, selected: key === value }, text));
  const list = h("select", { "aria-label": label, "data-key": label }, items);
  list.addEventListener("change", () => choose(list.value));
  return list;
}

/** Replaces the children, and keeps the focus on the one with the same `data-key`.
 * @param {Element} parent @param {Child[]} children */
export function refill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  parent.replaceChildren(...nodesOf(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus();
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** Refills only when the facts have changed, so that a running animation or a press is not cut short.
 * @param {Element} parent @param {unknown} facts @param {() => Child} draw */
export function redraw(parent, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return;
  drawnFrom.set(parent, key);
  refill(parent, draw());
}

/** @param {string} text */
export const spoken = (text) => h("span", { class: "unseen" }, text);

export const page = () => /** @type {HTMLElement} */ (document.getElementById("page"));
