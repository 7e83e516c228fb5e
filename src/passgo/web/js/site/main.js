// Starts the static site. It imports nothing and keeps to old syntax, so that an old browser gets a message.

const TOO_OLD =
  "This browser is too old to play passgo, or has WebAssembly turned off. " +
  "Update it, or open this link in a recent Chrome, Firefox or Safari.";
const INCOMPLETE = "Some of the page did not arrive. Check the connection, and reload.";

/** Each feature stands for the year of browser that the engine and the styles need. */
function isRecentEnough() {
  return (
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    typeof Worker === "function" &&
    typeof DecompressionStream === "function" &&
    CSS.supports("container-type", "size")
  );
}

/** @param {string} words */
function explain(words) {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.textContent = words;
  const page = /** @type {HTMLElement} */ (document.getElementById("page"));
  page.textContent = "";
  page.appendChild(notice);
}

if (isRecentEnough()) {
  // device.js is asked for on its own, so that the engine starts before the rest of the page has arrived.
  Promise.all([import("./device.js"), import("./start.js")]).catch((error) =>
    explain(error instanceof SyntaxError ? TOO_OLD : INCOMPLETE),
  );
} else explain(TOO_OLD);
