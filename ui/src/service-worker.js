// The build puts `const FILES = […]` and `const VERSION = "…"` before this.

const CACHE = `wordhall-${VERSION}`;
const PATIENCE_MS = 4000;

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(["/", ...FILES])));
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const own = (await caches.keys()).filter((name) => name.startsWith("wordhall-"));
    for (const name of own) if (name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  };
  event.waitUntil(dropOld());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith("/api/v1/media/")) event.respondWith(media(request));
  else if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
  else if (request.mode === "navigate" && !pathname.startsWith("/api/")) {
    event.respondWith(page(request));
  }
});

const kept = (request) => caches.match(request, { ignoreVary: true });

/** The page names the scripts, so it comes from the server whenever that answers in time. */
async function page(request) {
  const asking = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asking, late]).catch(() => {});
  return answer && answer.status < 500 ? answer : ((await kept("/")) ?? asking);
}

/** Study keeps the sounds of the cards that it holds. Safari plays one only as a range. */
async function media(request) {
  const found = await kept(request.url);
  const range = request.headers.get("Range")?.match(/^bytes=(\d+)-(\d*)$/);
  if (!found || !range) return found ?? fetch(request);
  const [whole, start] = [await found.blob(), Number(range[1])];
  const part = whole.slice(start, range[2] ? Number(range[2]) + 1 : undefined, whole.type);
  const headers = { "Content-Range": `bytes ${start}-${start + part.size - 1}/${whole.size}` };
  return new Response(part, { status: 206, headers });
}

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
  const shown = { body, tag: game ?? "study", renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, shown));
  if (game) void navigator.setAppBadge?.();
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const { tag } = event.notification;
  event.waitUntil(self.clients.openWindow(tag === "study" ? "/review" : `/play/${tag}`));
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
