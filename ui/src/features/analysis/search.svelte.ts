import { messageOf, withQuery } from "../../api/client";
import { crossword, type CrosswordAnalysis } from "../../games/crossword/api";
import type { PastedPosition, Step } from "../../api/schema";
import { ANALYSIS_ADDRESS } from "../../lib/browser/router.svelte";

export const EMPTY_BOARD = `${Array(15).fill(15).join("/")} / 0/0 0`;

/** A position and a line from it, as the address holds them. */
export type Asked = Omit<PastedPosition, "line" | "effort"> & { line: Step[] };

export function askedIn(query: URLSearchParams): Asked {
  const given = (name: string) => query.get(name) || undefined;
  const steps = given("line")?.split(";") ?? [];
  const line = steps.map((step) => step.split(":")).map(([rack, move = ""]) => ({ rack, move }));
  const [words, game, rack] = ["words", "game", "rack"].map(given);
  return { position: given("position") ?? EMPTY_BOARD, words, game, rack, line };
}

export const addressOf = ({ line, ...rest }: Asked) =>
  withQuery(ANALYSIS_ADDRESS, {
    ...rest,
    line: line.map(({ rack, move }) => `${rack ?? ""}:${move}`).join(";"),
  });

/** Asks for ever sharper results, until they are final or it is stopped. */
export class Search {
  analysis = $state.raw<CrosswordAnalysis>();
  /** The first results, which change only with the position. */
  start = $state.raw<CrosswordAnalysis>();
  refusal = $state("");
  running = $state(false);

  #turn = 0;
  #effort = 0;
  #asked?: Asked;

  begin(asked: Asked): void {
    [this.#asked, this.#effort, this.refusal] = [asked, 0, ""];
    void this.resume();
  }

  async resume(): Promise<void> {
    const turn = ++this.#turn;
    this.running = true;
    try {
      do {
        const found = await crossword.analyse({ ...this.#asked!, effort: this.#effort });
        if (turn !== this.#turn) return;
        if (!this.#effort++) this.start = found;
        this.analysis = found;
      } while (!this.analysis.final);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.refusal = messageOf(error);
      if (!this.#effort) this.analysis = this.start = undefined;
    }
    this.running = false;
  }

  stop(): void {
    this.#turn++;
    this.running = false;
  }
}
