// The network comes first, so a new release shows at once. The cache answers when there is none.
const CACHE = `tesguino ${registration.scope}`;
const PAGES = [
  "./",
  "index.html",
  "embed.html",
  "tesguino.js",
  "playground.js",
  "embed.js",
  "icon.svg",
  "fonts/inter.css",
  "fonts/inter.woff2",
];
/** A lecture hall's network may hang instead of failing. */
const PATIENCE_MS = 4000;

// The build lists the small pieces here. Large samples are kept once they have been used.
importScripts("pieces/list.js");

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([...PAGES, ...globalThis.smallPieces])));
});

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) event.respondWith(answer(request));
});

async function answer(request) {
  const cache = await caches.open(CACHE);
  // A fragment may hold someone's text, and has no place in a cache's keys.
  const address = request.url.replace(/[?#].*/s, "");
  const kept = await cache.match(address);
  const fresh = fetch(request).then((response) => {
    if (response.ok) cache.put(address, response.clone()).catch(() => {});
    return response;
  });
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}
