/** Browsers allow a site six connections in all its tabs, so only the newest few keep a stream. */
const MOST_STREAMS = 3;

const tabs = new BroadcastChannel("wordhall.streams");

/** Tells the other tabs that this one has a stream, and calls `giveUp` once enough newer ones do. */
export function holdStream(giveUp: () => void, signal: AbortSignal): void {
  const name = String(Math.random());
  const newer = new Set<string>();
  tabs.postMessage({ name, holds: true });
  const release = () => tabs.postMessage({ name, holds: false });
  addEventListener("pagehide", release, { signal });
  signal.addEventListener("abort", release);
  tabs.addEventListener(
    "message",
    ({ data }) => {
      if (data.holds) newer.add(data.name);
      else newer.delete(data.name);
      if (newer.size >= MOST_STREAMS) giveUp();
    },
    { signal },
  );
}
