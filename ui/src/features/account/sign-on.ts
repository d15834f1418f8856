import { api } from "../../api/client";
import { Remembered } from "../../lib/browser/remembered.svelte";

type Journey = { next: string; link: boolean };

/** It stays in this tab while the browser is at the provider. */
export const lastJourney = () =>
  new Remembered<Journey>("sign-on", { next: "/", link: false }, "sessionStorage");

/** Leaves for the school's provider. With `link`, whoever is signed in is joined to it. */
export async function signOn(next: string, link = false): Promise<void> {
  const { url } = await api.post("/sign-on", { body: { link } });
  lastJourney().value = { next, link };
  location.assign(url);
}
