// Installs the service worker, and keeps one whole version of the page for it to serve.

export const home = new URL("..", import.meta.url).href;
export const version = new URL(".", import.meta.url).href;

/** Holds a lock for as long as this tab lives. */
export function hold(name) {
  navigator.locks.request(name, { mode: "shared" }, () => new Promise(() => {}));
}

export async function heldLocks() {
  return (await navigator.locks.query()).held.map((lock) => lock.name);
}

/** Returns whether threads can run. On a first visit it reloads the page, and never returns. */
export async function allowThreads() {
  const tried = home + " reloaded";
  const registered = navigator.serviceWorker?.register(home + "service-worker.js").catch(() => undefined);
  const hasTried = sessionStorage.getItem(tried) !== null;
  sessionStorage.removeItem(tried);
  if (crossOriginIsolated || hasTried || !(await registered)) return crossOriginIsolated;
  await navigator.serviceWorker.ready;
  sessionStorage.setItem(tried, "");
  hold(tried); // Otherwise Chromium may keep this half-loaded page, and come back to it later.
  location.reload();
  return new Promise(() => {});
}

/** Makes this the version that opens offline, and drops the others that no tab is running. */
export async function keepForOffline(files) {
  const cache = await caches.open(home);
  for (const name of files) {
    if (!(await cache.match(version + name))) await cache.add(version + name);
  }
  await cache.put(home, await cache.match(version + "index.html"));
  const running = [version, ...(await heldLocks())];
  for (const { url } of await cache.keys()) {
    if (url.startsWith(home + "lab-") && !running.some((folder) => url.startsWith(folder)))
      await cache.delete(url);
  }
}
