// Has the service worker keep the site on this device, and look for new versions. A page never changes version:
// a new one is used by the next page that opens.

const SCRIPT = new URL("../../../sw.js", import.meta.url).href;

/**
 * Resolves when Python may be loaded: at once on a return visit, and on a first one when everything has been
 * downloaded, so that nothing is downloaded twice. It never rejects, since the game works online without it.
 * @param {(loaded: number, total: number) => void} [onProgress] told of a first visit's download, in bytes
 */
export async function workOffline(onProgress = () => {}) {
  try {
    const workers = navigator.serviceWorker;
    addEventListener("online", lookForUpdate);
    // A phone may keep one page open for weeks.
    document.addEventListener("visibilitychange", lookForUpdate);
    if (workers.controller?.scriptURL === SCRIPT) workers.controller.postMessage(import.meta.url);
    else await install(workers, onProgress);
  } catch {
    // Plain HTTP and some private windows allow no service worker.
  }
}

/**
 * @param {ServiceWorkerContainer} workers
 * @param {(loaded: number, total: number) => void} onProgress
 */
async function install(workers, onProgress) {
  const registration = await workers.register(SCRIPT);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return;
  workers.onmessage = ({ data }) => onProgress(data.loaded, data.total);
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  workers.onmessage = null;
}

/** Also takes up a first download that broke off. */
async function lookForUpdate() {
  if (document.hidden) return;
  try {
    const registration = await navigator.serviceWorker.register(SCRIPT);
    await registration.update();
  } catch {
    // No network: the next look will do.
  }
}
