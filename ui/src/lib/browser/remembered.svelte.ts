const PREFIX = "wordhall.";

/** A value that this browser keeps between visits, or only this tab, where it is allowed to. */
export class Remembered<T> {
  #value = $state() as T;

  constructor(
    private key: string,
    fallback: T,
    private store: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    try {
      this.#value = JSON.parse(window[store].getItem(PREFIX + key) ?? "null") ?? fallback;
    } catch {
      this.#value = fallback;
    }
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      window[this.store].setItem(PREFIX + this.key, JSON.stringify(value));
    } catch {
      // Storage is blocked or full: the value lasts for this visit.
    }
  }
}

export function forgetThisTab(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Storage is blocked, so it holds nothing.
  }
}
