import type { Component } from "svelte";
import type { DeckSheet } from "../../api/schema";
import Bingo from "./pages/Bingo.svelte";
import Cards from "./pages/Cards.svelte";
import Cover from "./pages/Cover.svelte";
import Crossword from "./pages/Crossword.svelte";
import List from "./pages/List.svelte";
import Search from "./pages/Search.svelte";
import Test from "./pages/Test.svelte";

export type SheetProps = { sheet: DeckSheet; title: string };
export type SheetKind = DeckSheet["kind"];

type About = {
  title: string;
  Pages: Component<SheetProps>;
  isShuffled?: boolean;
  hasDirection?: boolean;
  advice?: string;
};

export const SHEETS: Record<SheetKind, About> = {
  list: { title: /* @wc-context: a sheet */ "List", Pages: List },
  test: { title: "Test and key", Pages: Test, isShuffled: true, hasDirection: true },
  cover: { title: "Look, cover, write, check", Pages: Cover },
  cards: {
    title: "Cards to cut out",
    Pages: Cards,
    advice: "Print on both sides, turning on the long edge, so that the backs line up.",
  },
  bingo: { title: "Bingo", Pages: Bingo, isShuffled: true, hasDirection: true },
  search: { title: "Word search", Pages: Search, isShuffled: true },
  crossword: { title: /* @wc-context: a sheet */ "Crossword", Pages: Crossword, isShuffled: true },
};

/** The sheet that an address asks for. */
export function askedIn(query: URLSearchParams) {
  const kind = query.get("kind") ?? "";
  return {
    kind: (Object.hasOwn(SHEETS, kind) ? kind : "list") as SheetKind,
    part: query.get("part"),
    seed: Number(query.get("seed")) || 1,
    words: Number(query.get("words")) || null,
    cards: Number(query.get("cards")) || 32,
    direction:
      query.get("direction") === "understand" ? ("understand" as const) : ("produce" as const),
  };
}
