/** A value that this browser keeps between visits, where it is allowed to. */
export class Remembered<T> {
  #value = $state() as T;

  constructor(
    private key: string,
    fallback: T,
  ) {
    try {
      this.#value = JSON.parse(localStorage.getItem(`wordhall.${key}`) ?? "null") ?? fallback;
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
      localStorage.setItem(`wordhall.${this.key}`, JSON.stringify(value));
    } catch {
      // Storage is blocked or full: the value lasts for this visit.
    }
  }
}
