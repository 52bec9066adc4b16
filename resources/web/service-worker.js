// Serves the page offline, and adds the two headers that threads need and a static host cannot
// send. It is the same for every version: offline.js decides what is kept.
"use strict";

const home = self.registration.scope;
const patience = 3000; // After so many milliseconds, the stored page opens in place of the host's.

function isolated(response) {
  if (response.status === 0) return response; // A redirect cannot be read.
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  return new Response(response.body, { status: response.status, headers });
}

// The host is asked first, so that a new version is seen at once.
async function frontPage() {
  const stored = await caches.match(home, { cacheName: home });
  if (stored && !navigator.onLine) return stored;
  const fresh = fetch(home, { cache: "no-cache" });
  if (!stored) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  return answer?.ok ? answer : stored;
}

// Nothing else changes under its name.
async function otherFile(event) {
  const cache = await caches.open(home);
  const stored = await cache.match(event.request.url);
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.status === 200)
    event.waitUntil(cache.put(event.request.url, response.clone()).catch(() => undefined));
  return response;
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(home)) return;
  const name = (origin + pathname).slice(home.length);
  if (name === "" || name === "index.html") event.respondWith(frontPage().then(isolated));
  else if (/^(lab-\w+|fonts)\//.test(name)) event.respondWith(otherFile(event).then(isolated));
});
