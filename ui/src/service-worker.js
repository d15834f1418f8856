// The build puts `const FILES = […]` and `const VERSION = "…"` before this.

const CACHE = `wordhall-${VERSION}`;

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(["/", ...FILES])));
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || pathname.startsWith("/api/")) return;
  if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
  // The page names the scripts, so it comes from the server whenever there is one to ask.
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => kept("/")));
});

const kept = (request) => caches.match(request, { ignoreVary: true });

/** An asset's name holds a hash of its content, so a kept one is never out of date. */
async function asset(request) {
  const found = await kept(request);
  if (found) return found;
  const answer = await fetch(request);
  if (answer.ok) await (await caches.open(CACHE)).put(request, answer.clone());
  return answer;
}

self.addEventListener("push", (event) => {
  const { title, body, game } = event.data.json();
  const shown = { body, tag: game, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, shown));
  void navigator.setAppBadge?.();
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(`/play/${event.notification.tag}`));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));

/** A browser may replace its subscription at any time. Should this fail, the next page does it. */
async function resubscribe({ oldSubscription: old, newSubscription }) {
  if (!old) return;
  const made = newSubscription ?? (await self.registration.pushManager.subscribe(old.options));
  const { p256dh, auth } = made.toJSON().keys;
  await fetch("/api/v1/me/push", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ endpoint: made.endpoint, p256dh, auth, replaces: old.endpoint }),
  });
}
