// The service worker, which keeps the whole site on the device.
//
// A version takes over only when all of its files are here and match their hashes. Pages that are open go on asking
// for their own version's files, whose addresses no other version uses, so those are kept until such pages are gone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
// Sites at other paths of this host share its caches.
const CACHES = `passgo ${SITE} `;
const CACHE = CACHES + RELEASE.version;
const VERSIONED = /^[a-z]+-[0-9a-f]{12}\//;

worker.addEventListener("install", (event) => event.waitUntil(keepAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method !== "GET" || name === null) return;
  if (Object.hasOwn(RELEASE.texts, name)) {
    // These are part of this script, so they always belong to its version, whatever a host has cached or added.
    const { text, type } = RELEASE.texts[name];
    event.respondWith(answer(text, type));
  } else if (VERSIONED.test(name)) {
    event.respondWith(find(name, event.request));
  }
});

// A page that has opened sends the address of one of its scripts.
worker.addEventListener("message", (event) => {
  if (Object.hasOwn(RELEASE.files, nameOf(event.data) ?? "")) event.waitUntil(forgetOlderVersions().then(keepAll));
});

/**
 * The name of a file within the site's folder, or null for an address outside it.
 * @param {string} url
 */
function nameOf(url) {
  const address = url.replace(/[?#].*/, "");
  return address.startsWith(SITE) ? address.slice(SITE.length) || "index.html" : null;
}

/**
 * A worker is bound by the policy in its script's headers, and not by the one in the page.
 * @param {BodyInit} body
 * @param {string} type
 */
function answer(body, type) {
  return new Response(body, { headers: { "Content-Type": type, "Content-Security-Policy": RELEASE.policy } });
}

/**
 * A file of any version: from the device, or from the host if the browser has cleared it away.
 * @param {string} name
 * @param {Request} request
 */
async function find(name, request) {
  return (await caches.match(SITE + name).catch(() => undefined)) ?? fetch(request);
}

/** Fills this version's cache. What an earlier version or a broken attempt fetched is not fetched again. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(RELEASE.files).filter((name) => !kept.has(SITE + name));
  const advance = progressOf(missing);
  const attempts = await Promise.allSettled(
    missing.map(async (name) => {
      const earlier = await caches.match(SITE + name);
      if (earlier) advance(RELEASE.files[name].size);
      const content = earlier ? await earlier.blob() : await download(name, advance);
      await cache.put(SITE + name, answer(content, RELEASE.files[name].type));
    }),
  );
  for (const attempt of attempts) if (attempt.status === "rejected") throw attempt.reason;
}

/**
 * Makes the function that counts bytes as they arrive, and tells the pages at each hundredth.
 * @param {string[]} missing
 */
function progressOf(missing) {
  const sizeOf = (/** @type {string[]} */ names) => names.reduce((sum, name) => sum + RELEASE.files[name].size, 0);
  const total = sizeOf(Object.keys(RELEASE.files));
  let loaded = total - sizeOf(missing);
  let told = -1;
  return async (/** @type {number} */ bytes) => {
    loaded = Math.min(total, loaded + bytes);
    const hundredths = Math.floor((100 * loaded) / total);
    if (hundredths === told) return;
    told = hundredths;
    for (const page of await pages()) page.postMessage({ loaded, total });
  };
}

/**
 * A file from the host, checked against its hash.
 * @param {string} name
 * @param {(bytes: number) => unknown} advance
 */
async function download(name, advance) {
  // The browser has what the first page needed. If its copy is bad, the second try passes it by.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(SITE + name, { cache });
    if (!response.ok || !response.body) continue;
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      advance(read.value.length);
    }
    const content = await new Blob(chunks).arrayBuffer();
    if ((await sha256(content)) === RELEASE.files[name].sha256) return content;
    advance(-content.byteLength);
  }
  throw new Error(`${name} is missing from the host, or is not the file that was built.`);
}

/** @param {ArrayBuffer} content */
async function sha256(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function pages() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter((page) => nameOf(page.url) === "index.html");
}

/** Called when a page of this version has opened. If it is the only page, nothing needs the versions before it. */
async function forgetOlderVersions() {
  // They are listed oldest first. A later one is an update on its way.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHES));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await pages()).length > 1) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}
