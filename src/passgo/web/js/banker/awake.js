// Keeping the screen on while it lies in the middle of a table.

/** A browser lets go of the lock whenever the tab is hidden, and Safari gives one only after a tap.
 * @param {AbortSignal} signal ends it */
export function keepAwake(signal) {
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  /** @param {WakeLockSentinel | null} lock */
  const renewed = (lock) => {
    if ((lock && !lock.released) || document.hidden || signal.aborted) return lock;
    // There is none without HTTPS, and a device that is saving power may refuse.
    return navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  };
  const renew = () => {
    held = held.then(renewed);
  };
  document.addEventListener("visibilitychange", renew, { signal });
  addEventListener("click", renew, { signal });
  signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
  renew();
}
