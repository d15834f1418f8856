import { api } from "../../api/client";
import { Remembered } from "../../lib/browser/remembered.svelte";
import { router } from "../../lib/browser/router.svelte";

type Journey = { next: string; link: boolean };

/** It stays in this tab while the browser is at the provider. */
export const lastJourney = () =>
  new Remembered<Journey>("sign-on", { next: "/", link: false }, "sessionStorage");

let arrival = "";

/** Goes on to where the journey was to lead. */
export function arrive(): void {
  router.replace((arrival = lastJourney().value.next));
}

/** Whether a sign-on has just led to this very address. It says so once. */
export function takeArrival(): boolean {
  const isHere = arrival === location.pathname + location.hash;
  arrival = "";
  return isHere;
}

/** Leaves for the school's provider. With `link`, whoever is signed in is joined to it. */
export async function signOn(next: string, link = false): Promise<void> {
  const { url } = await api.post("/sign-on", { body: { link } });
  lastJourney().value = { next, link };
  location.assign(url);
}
