import { people } from "../api/people";

/** Only on HTTPS, and on an iPad only once the site is installed. */
export const canPush =
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export async function subscription(): Promise<PushSubscription | null> {
  const worker = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return worker?.pushManager.getSubscription() ?? null;
}

/** False if the player, or their browser, said no. */
export async function startPush(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  const [worker, { key }] = await Promise.all([navigator.serviceWorker.ready, people.pushKey()]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const made = await worker.pushManager.subscribe(options).catch(() => null);
  if (!made) return false;
  const { p256dh, auth } = made.toJSON().keys!;
  await people.subscribe({
    endpoint: made.endpoint,
    p256dh,
    auth,
    turn: "Your turn",
    challenge: "A challenge",
  });
  return true;
}

export async function stopPush(): Promise<void> {
  const made = await subscription();
  if (!made) return;
  await made.unsubscribe();
  await people.unsubscribe(made.endpoint);
}
