import { messageOf } from "./client";

/** Something that a page shows and keeps fresh while it is in sight. Make it in a component. */
export class Polled<T> {
  value = $state.raw<T>();
  failure = $state("");

  #asked = 0;

  constructor(
    private readonly load: () => Promise<T>,
    everyMs = 5000,
  ) {
    $effect(() => {
      void this.refresh();
      const polling = setInterval(() => document.hidden || this.refresh(), everyMs);
      return () => clearInterval(polling);
    });
  }

  refresh = async (): Promise<void> => {
    const asked = ++this.#asked;
    try {
      const value = await this.load();
      if (asked === this.#asked) [this.value, this.failure] = [value, ""];
    } catch (error) {
      this.failure = messageOf(error);
    }
  };
}
