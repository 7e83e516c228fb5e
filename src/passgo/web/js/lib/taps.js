// Telling the second half of a double tap from a tap that was meant.
//
// A browser counts a mouse's clicks, but iOS calls every tap the first. So taps go by their time and place.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_MS = 350;
/** How far apart, in pixels, one finger's two taps may land. */
const FINGER_WIDTH = 40;

/** The latest click that was no echo. An echo does not replace it, so in a long run of taps some still count. */
let meant = { at: -Infinity, x: 0, y: 0 };
/** Safari says "mouse" of a finger's click, and tells the truth only as the finger comes down. */
let byMouse = false;
/** @type {WeakSet<Event>} */
const echoes = new WeakSet();

/** @param {MouseEvent} click */
function repeatsLast(click) {
  const since = click.timeStamp - meant.at;
  if (click.detail > 1) return since < DOUBLE_CLICK_MS;
  const apart = Math.hypot(click.clientX - meant.x, click.clientY - meant.y);
  return !byMouse && since < DOUBLE_TAP_MS && apart < FINGER_WIDTH;
}

/** @param {MouseEvent} click */
function note(click) {
  const byKey = click.detail === 0;
  if (byKey) return;
  if (repeatsLast(click)) echoes.add(click);
  else meant = { at: click.timeStamp, x: click.clientX, y: click.clientY };
  byMouse = false;
}

/** @param {PointerEvent} press */
function notePointer({ pointerType }) {
  byMouse = pointerType === "mouse";
}

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("click", note, { capture: true });

/** Whether a click is the second half of a double click or a double tap. A key's never is. @param {Event} click */
export const isEcho = (click) => echoes.has(click);
