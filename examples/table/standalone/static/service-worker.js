// Keeps a complete copy of one export, so that the table works with no network.
//
// The export fills in the two values below. The browser installs this file again when it changes.
/* global $version, $files */

const VERSION = $version;
const FILES = $files;

/** Sites in other folders of the same host share the caches, so the name has this site's folder. */
const PREFIX = `trickcore ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  // "no-cache" asks the server whether the browser's own copy is current, and uses it if so.
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  if (!(await (await cache.match("./")).text()).includes(VERSION)) {
    throw new Error("The server still has the page of another export.");
  }
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((key) => key.startsWith(PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function respond(request) {
  const url = new URL(request.url);
  url.pathname = url.pathname.replace(/\/index\.html$/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(url, options)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
