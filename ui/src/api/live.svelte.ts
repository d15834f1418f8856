import { Refusal } from "./client";
import { holdStream } from "./streams";

const [RETRY_MS, POLLING_MS] = [1500, 1000];

/** What `read` gives, kept current by the server's stream, which it reopens after any break. */
export class Live<T> {
  value = $state.raw<T>();
  failure = $state.raw<Refusal | null>(null);
  reconnecting = $state(false);

  #stream?: EventSource;
  #holding?: AbortController;
  #polls = false;
  #retry?: number;
  #open = new AbortController();

  constructor(
    private read: () => Promise<T>,
    private streamUrl: string,
  ) {
    const { signal } = this.#open;
    addEventListener("offline", () => this.#reconnectSoon(), { signal });
    addEventListener("focus", () => this.#polls && this.#streamAgain(), { signal });
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? this.#hangUp() : this.#streamAgain()),
      { signal },
    );
    void this.connect();
  }

  close(): void {
    this.#open.abort();
    this.#hangUp();
  }

  protected show(latest: T): void {
    this.value = latest;
  }

  protected async connect(): Promise<void> {
    try {
      this.show(await this.read());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      if (error.isOutage) this.#reconnectSoon();
      return;
    }
    this.failure = null;
    this.reconnecting = false;
    this.#hangUp();
    if (this.#open.signal.aborted || document.hidden) return;
    if (this.#polls) return this.#pollSoon();
    this.#holding = new AbortController();
    holdStream(() => this.#pollSoon(), this.#holding.signal);
    this.#stream = new EventSource(this.streamUrl);
    this.#stream.onmessage = (event) => this.show(JSON.parse(event.data));
    this.#stream.onerror = () => this.#reconnectSoon();
  }

  #streamAgain(): void {
    this.#polls = false;
    void this.connect();
  }

  #pollSoon(): void {
    this.#hangUp();
    this.#polls = true;
    this.#retry = setTimeout(() => this.connect(), POLLING_MS);
  }

  #reconnectSoon(): void {
    this.#hangUp();
    this.reconnecting = true;
    if (!this.#open.signal.aborted) this.#retry = setTimeout(() => this.connect(), RETRY_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#stream?.close();
    this.#holding?.abort();
  }
}
