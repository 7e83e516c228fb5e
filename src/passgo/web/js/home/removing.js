// Taking a game off the shelf. What that does depends on whose game it is, so it is said first.

import { headline } from "../art/looks.js";
import { confirmFirst } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { Refusal, send, transport } from "../lib/transport.js";

/** The question, what will happen, and the button's word. @param {Summary} game @param {string} names */
function warningFor(game, names) {
  const { seats, may_delete, started, over } = game;
  const seated = seats.some(({ yours }) => yours);
  const others = seats.some(({ yours, open, bot, stand_in }) => !yours && !open && (!bot || stand_in));
  if (game.damaged) return ["Remove this game?", "It cannot be read, and it will leave your list for good.", "Remove"];
  if (may_delete || (seated && !others && !over)) {
    return ["Delete this game?", `${headline(game)} with ${names} will be gone for good.`, "Delete"];
  }
  if (!seated) return ["Forget this game?", "This device will no longer be able to take its seat back.", "Forget it"];
  if (over) return ["Forget this game?", "It leaves your list, and the others keep it.", "Forget it"];
  if (!started) return ["Give up your seat?", "It will be open for someone else.", "Give it up"];
  return ["Leave this game?", "A bot takes your seat for good, and the others play on.", "Leave"];
}

/** The token is dropped only once the game agrees, or knows nothing of it. @param {Summary} game */
async function remove({ id, may_delete }) {
  const token = transport.keyring.tokenFor(id);
  const request = may_delete
    ? send(`games/${id}`, { method: "DELETE", token })
    : send(`games/${id}/leave`, { token, body: {} });
  await request.catch((error) => {
    // A 403 to Delete means that another has become the host, and this device may still have its seat.
    const unknown = may_delete ? [404] : [403, 404];
    if (!(error instanceof Refusal && unknown.includes(error.status))) throw error;
  });
  transport.keyring.drop(id);
}

/** @param {Summary} game @param {string} names its players' @param {() => void} removed */
export function confirmRemoval(game, names, removed) {
  const [title, warning, yes] = warningFor(game, names);
  confirmFirst(title, warning, yes, () => remove(game).then(removed, toast));
}
