/** The address in the browser's bar, which decides the screen. */
class Router {
  path = $state(location.pathname);

  constructor() {
    addEventListener("popstate", () => (this.path = location.pathname));
    addEventListener("click", (event) => this.#follow(event));
  }

  go(address: string): void {
    if (address !== location.pathname + location.search) history.pushState(null, "", address);
    this.path = location.pathname;
    scrollTo(0, 0);
  }

  #follow(event: MouseEvent): void {
    const link = (event.target as Element).closest?.("a");
    const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey;
    if (
      !link ||
      link.target ||
      link.hasAttribute("download") ||
      link.origin !== location.origin ||
      modified
    )
      return;
    event.preventDefault();
    this.go(link.pathname + link.search);
  }
}

export const router = new Router();

export const gameAddress = (id: string) => `/play/${id}`;
export const dealAddress = (id: string) => `/deal/${id}`;

/** Signing in, which then leads to `next`. */
export const accountAddress = (next: string) => `/account?${new URLSearchParams({ next })}`;
