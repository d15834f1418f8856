/** The cards that this browser holds of each deck, with their sounds and pictures. */
import type { Item, Reserve } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import { mediaAddress } from "../../../components/phrases/sound.svelte";
import { type Scope, study } from "../api";
import { holdFor, holding, MEDIA, noteHeld, RESERVES } from "./holder";
import { sendUnsent } from "./outbox";
import { type Deed, Queue } from "./queue";

/** Where there are no caches, these alone carry an open sitting through an outage. */
const inMemory = new Map<string, Reserve>();
export const inSitting = { deck: "" };
const refills = new Map<string, Promise<void>>();
let refreshing: Promise<void> | undefined;

const opened = (name: string) => globalThis.caches?.open(name).catch(() => undefined);
const addressOf = (deck: string) => `/reserves/${encodeURIComponent(deck)}`;
const heldOf = (deck: string) => holding().value?.decks[deck];

const heldDecks = () => Object.keys(holding().value?.decks ?? {});

/** The server's time, which is never behind the true one, so that a deed follows its cause. */
export const nowAt = (deck: string) => Date.now() / 1000 + (heldOf(deck)?.lead ?? 0);

async function reserveOf(deck: string): Promise<Reserve | undefined> {
  if (!heldOf(deck)) return;
  if (inMemory.get(deck)?.now !== heldOf(deck)?.now) {
    const kept = await (await opened(RESERVES))?.match(addressOf(deck));
    if (!kept) return;
    inMemory.set(deck, await kept.json());
  }
  return inMemory.get(deck);
}

export async function queueOf(deck: string): Promise<Queue | undefined> {
  const reserve = await reserveOf(deck);
  return reserve && new Queue(reserve, heldOf(deck)?.deeds ?? []);
}

/** Each deck that is held, with how many of its cards wait. */
export async function heldToday() {
  const found = heldDecks().map(async (deck) => {
    const [reserve, queue] = [await reserveOf(deck), await queueOf(deck)];
    return reserve && queue ? [{ deck, reserve, left: queue.left(nowAt(deck)) }] : [];
  });
  return (await Promise.all(found)).flat();
}

export function changeDeeds(deck: string, change: (deeds: Deed[]) => Deed[]): void {
  const held = heldOf(deck);
  if (held) noteHeld(deck, { ...held, deeds: change(held.deeds) });
}

/** For a sitting, unless what is held is up to date. */
export async function hold(deck: string, scope: Scope): Promise<void> {
  await refills.get(deck)?.catch(console.info);
  const held = await reserveOf(deck);
  const { decks } = held ? await study.reserveVersions() : { decks: [] };
  if (!decks.some((it) => it.deck === deck && it.version === held?.version))
    await refill(deck, scope);
}

function refill(deck: string, scope: Scope = {}): Promise<void> {
  const refilling = fetchAndKeep(deck, scope);
  refills.set(deck, refilling);
  return refilling;
}

async function fetchAndKeep(deck: string, scope: Scope): Promise<void> {
  const player = session.player?.id;
  await holdFor(player);
  await sendUnsent();
  const [askedAt, counted] = [Date.now() / 1000, new Set(heldOf(deck)?.deeds.map(({ id }) => id))];
  const reserve = await study.reserve(deck, scope);
  const { version, now } = reserve;
  const isWanted = () => holding().value?.player === player && now >= (heldOf(deck)?.now ?? 0);
  if (!isWanted()) return;
  // First, so that a cold start never finds old cards without their deeds.
  await (await opened(RESERVES))?.put(addressOf(deck), new Response(JSON.stringify(reserve)));
  if (!isWanted()) return;
  inMemory.set(deck, reserve);
  const deeds = heldOf(deck)?.deeds.filter(({ id }) => !counted.has(id)) ?? [];
  noteHeld(deck, { version, now, lead: now - askedAt, deeds });
}

/** Brings every studied deck up to date, where a service worker can open the site without it. */
export const refreshAll = () =>
  (refreshing ??= refresh()
    .catch(console.info)
    .finally(() => (refreshing = undefined)));

async function refresh(): Promise<void> {
  if (!(await navigator.serviceWorker?.ready) || !session.player) return;
  await sendUnsent();
  const { decks } = await study.reserveVersions();
  // A deck that has just been opened has no cards yet, and so is not listed.
  const isKept = (it: string) => it === inSitting.deck || decks.some(({ deck }) => deck === it);
  for (const gone of heldDecks().filter((it) => !isKept(it))) {
    noteHeld(gone);
    await (await opened(RESERVES))?.delete(addressOf(gone));
  }
  for (const { deck, version } of decks) {
    if ((await reserveOf(deck))?.version !== version) await refill(deck).catch(console.info);
  }
  await refreshMedia();
}

async function refreshMedia(): Promise<void> {
  const player = holding().value?.player;
  const reserves = await Promise.all(heldDecks().map(reserveOf));
  const cards = reserves.flatMap((each) => each?.cards ?? []);
  const soonestFirst = cards.sort((one, other) => one.due - other.due);
  const wanted = new Set(soonestFirst.flatMap(({ item }) => mediaOf(item)).map(mediaAddress));
  const cache = wanted.size || (await caches.has(MEDIA)) ? await opened(MEDIA) : undefined;
  if (!cache) return;
  for (const kept of await cache.keys()) {
    if (!wanted.delete(new URL(kept.url).pathname)) await cache.delete(kept);
  }
  for (const address of wanted) {
    if (holding().value?.player !== player) return;
    const answer = await fetch(address);
    if (answer.ok) await cache.put(address, answer);
  }
}

const mediaOf = ({ cue, response, sentences }: Item) =>
  [cue, response, sentences?.[0]?.cue].flatMap((it) => [it?.sound ?? [], it?.picture ?? []].flat());
