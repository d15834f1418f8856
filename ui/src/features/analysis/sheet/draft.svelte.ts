import type { WrittenPlayer, WrittenTurn } from "../../../api/schema";
import { Remembered } from "../../../lib/browser/remembered.svelte";

/** A sheet as the site takes it. */
export type Entered = {
  sheet: { title?: string; players: [WrittenPlayer, WrittenPlayer]; turns: WrittenTurn[] };
  words?: string | null;
  seat?: number | null;
  revision?: number;
  day?: string | null;
};

/** The turn in the fields. It goes in `at` a place from 0, where it `replaces` one or is new. */
export type Typing = { turn: WrittenTurn; at: number; replaces: boolean };

type Kept = { entered: Entered; typing: Typing };

export const EMPTY_SHEET: Entered = {
  sheet: { title: "", players: [{ name: "" }, { name: "" }], turns: [] },
  seat: null,
};

const newTurn = (at: number): Typing => ({
  turn: { move: "", rack: "", challenge: null },
  at,
  replaces: false,
});

const opened = (entered: Entered): Kept => ({
  entered: structuredClone(entered),
  typing: newTurn(entered.sheet.turns.length),
});

/** A sheet being written, which this browser keeps until it is saved. Make it in a component. */
export class SheetDraft {
  entered = $state() as Entered;
  typing = $state() as Typing;
  #storage: Remembered<Kept | null>;

  /** `saved` is where it starts from: an empty sheet, or the one of the game `id`. */
  constructor(
    private saved: Entered,
    id = "new",
  ) {
    this.#storage = new Remembered<Kept | null>(`score-sheet/${id}`, null);
    const kept = this.#storage.value;
    const isWhole = Array.isArray(kept?.entered?.sheet?.turns) && kept.typing?.turn;
    ({ entered: this.entered, typing: this.typing } = isWhole ? kept : opened(saved));
    $effect(() => {
      const { entered, typing } = this;
      this.#storage.value = this.isChanged ? $state.snapshot({ entered, typing }) : null;
    });
  }

  get turns(): WrittenTurn[] {
    return this.entered.sheet.turns;
  }

  get isChanged(): boolean {
    return this.isTyping || filled(this.entered) !== filled(this.saved);
  }

  /** Whether the fields hold something that the sheet does not. */
  get isTyping(): boolean {
    const { turn, at, replaces } = this.typing;
    return filled(turn) !== filled(replaces ? this.turns[at] : {});
  }

  /** The sheet for the site, with these turns. An empty field of numbers is null. */
  toSend(turns = this.turns): Entered {
    const { sheet, ...rest } = $state.snapshot(this.entered);
    const [first, second] = sheet.players.map((player) => ({
      ...player,
      time_penalty: player.time_penalty ?? 0,
    }));
    return {
      ...rest,
      day: rest.day || null,
      sheet: { ...sheet, players: [first, second], turns: $state.snapshot(turns) },
    };
  }

  /** The turns, with the one in the fields among them. */
  withTyped(): WrittenTurn[] {
    const { turn, at, replaces } = $state.snapshot(this.typing);
    const bonus = (turn.challenge === "stood" && turn.bonus) || 0;
    return this.turns.toSpliced(at, Number(replaces), { ...turn, bonus });
  }

  keep(turns = this.turns): void {
    this.entered.sheet.turns = turns;
    this.typing = newTurn(turns.length);
  }

  edit(at: number): void {
    this.typing = { turn: { ...this.turns[at] }, at, replaces: true };
  }

  insertBefore(at: number): void {
    this.typing = newTurn(at);
  }

  forget(): void {
    ({ entered: this.entered, typing: this.typing } = opened(this.saved));
    this.#storage.value = null;
  }
}

/** To compare by: a field that is empty is as good as none. */
const filled = (value: unknown) =>
  JSON.stringify(value, (_, each) => (each === "" || each === null ? undefined : each));
