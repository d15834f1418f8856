import { Remembered } from "./remembered.svelte";

/** What a guest last called themselves on this device. */
export const nickname = new Remembered("nickname", "");
