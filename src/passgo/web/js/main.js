// Chooses the screen from the address.

import { loadArt } from "./art/art.js";
import { showHome } from "./home/home.js";
import { h, page } from "./lib/dom.js";
import { messageOf } from "./lib/toast.js";
import { openGame } from "./table/open.js";

/** @param {unknown} error */
function showFailure(error) {
  const home = h("a", { class: "button primary", href: "/" }, "Back to the games");
  page().replaceChildren(
    h("div", { class: "notice" }, h("h1", {}, "That did not open"), h("p", {}, messageOf(error)), home),
  );
}

// A page brought back by the Back button would show a stale list of games.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const id = location.pathname.match(/^\/g\/([\w-]+)/)?.[1];
loadArt()
  .then(() => (id ? openGame(id) : showHome()))
  .catch(showFailure);
