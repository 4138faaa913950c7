// @ts-check
/**
 * Keeps the pages on the device, so that they load at once and without a connection. The service puts this release's
 * `VERSION` and `FILES` in front of this text: a new release is then a new worker, which takes over at the next load.
 */

/** @type {{ VERSION: string, FILES: string[], skipWaiting(): void, addEventListener(type: string, listener: (event: any) => void): void }} */
const worker = /** @type {any} */ (self);

worker.addEventListener("install", (event) => {
  const filled = caches.open(worker.VERSION).then((cache) => cache.addAll(worker.FILES));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const old = caches.keys().then((names) => names.filter((name) => name !== worker.VERSION));
  event.waitUntil(old.then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  if (!worker.FILES.includes(path)) return;
  event.respondWith(caches.match(path, { cacheName: worker.VERSION }).then((cached) => cached ?? fetch(event.request)));
});
