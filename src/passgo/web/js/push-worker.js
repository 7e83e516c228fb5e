// The service worker that shows "Your move" alerts from a server. It handles no requests, and caches nothing.

/**
 * The types that the page is checked with are a window's, so the little that is used here is described.
 * @typedef {{ url: string, focus(): Promise<unknown> }} Tab
 * @typedef {{ waitUntil(work: Promise<unknown>): void, data: { json(): Alert }, notification: Notification }} AlertEvent
 * @typedef {{ title: string, body: string, url: string, tag: string }} Alert
 * @typedef {object} AlertScope
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(options: object): Promise<Tab[]>, openWindow(url: string): Promise<unknown> }} clients
 * @property {(type: string, handle: (event: AlertEvent) => void) => void} addEventListener
 */

const alertScope = /** @type {AlertScope} */ (/** @type {unknown} */ (self));

/** Brings forward a tab that has the game, or opens one. @param {string} path */
async function showGame(path) {
  const tabs = await alertScope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : alertScope.clients.openWindow(path));
}

alertScope.addEventListener("push", (event) => {
  const { title, body, url, tag } = event.data.json();
  event.waitUntil(alertScope.registration.showNotification(title, { body, tag, data: { url } }));
});

alertScope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showGame(event.notification.data.url));
});
