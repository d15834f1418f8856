import { people } from "../api/people";

/** Only on HTTPS, and on an iPad only once the site is installed. */
export const canPush =
  "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

async function subscription(): Promise<PushSubscription | null> {
  const worker = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return worker?.pushManager.getSubscription() ?? null;
}

/** This browser's subscription, unless the server has dropped it or holds it for someone else. */
export async function activeSubscription(): Promise<PushSubscription | null> {
  const made = await subscription();
  return made && (await people.push()).endpoints.includes(made.endpoint) ? made : null;
}

export async function sendSubscription(made: PushSubscription): Promise<void> {
  const { p256dh, auth } = made.toJSON().keys!;
  await people.subscribe({
    endpoint: made.endpoint,
    p256dh,
    auth,
    turn: "Your turn",
    challenge: "A challenge",
  });
}

/** False if the player, or their browser, said no. */
export async function startPush(): Promise<boolean> {
  if ((await Notification.requestPermission()) !== "granted") return false;
  const [worker, { key }] = await Promise.all([navigator.serviceWorker.ready, people.push()]);
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const made = await worker.pushManager.subscribe(options).catch(() => null);
  if (made) await sendSubscription(made);
  return !!made;
}

export async function stopPush(): Promise<void> {
  const made = await subscription();
  if (!made) return;
  await made.unsubscribe();
  await people.unsubscribe(made.endpoint);
}
