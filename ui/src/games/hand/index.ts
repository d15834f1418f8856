import type { HandGame } from "../../api/schema";
import type { GameUi } from "../screen";
import Fields from "./Fields.svelte";
import Help from "./Help.svelte";
import Picture from "./Picture.svelte";
import Screen from "./Screen.svelte";

export const hand: GameUi<HandGame> = {
  title: "The hand game",
  tagline: "Spend a hand of letters on words. How near can you get to the best possible score?",
  newLabel: "New hand",
  againLabel: "Same hand again",
  Picture,
  Help,
  Fields,
  Screen,
  readOptions(form) {
    const letters = String(form.get("letters")).trim();
    return letters ? { letters } : { size: Number(form.get("size")) || null };
  },
  optionsLike: (game) => ({ size: game.view.tiles.length }),
};
