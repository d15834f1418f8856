import { messageOf, Refusal } from "../../../api/client";
import type { DeckPreview, Listed, ListPreview, ReplacementPreview } from "../../../api/schema";
import { session } from "../../../api/session.svelte";
import type { Query } from "../../../lib/browser/query-string";
import { router } from "../../../lib/browser/router.svelte";
import { addressOf, IMPORT_ADDRESS, type Vocabulary } from "../kinds";
import { type Progress, upload, type Watch } from "./upload";

export const LONGEST_TITLE = 100;
export const TABLE_CHOICES = ["sheet", "separator", "header"] as const;
export type TableChoice = (typeof TABLE_CHOICES)[number];
const NO_DECK = ["one_column", "deck_too_small", "too_large"];

/** An import on its way. It outlives its page, so that a detour to sign in loses nothing. */
class Draft {
  pasted = $state("");
  file = $state.raw<Blob | null>(null);
  kind = $state<Vocabulary>("decks");
  /** The deck that the file is to replace, if it is not to make a new one. */
  over = $state.raw<Listed | null>(null);
  /** Only what the player chose. The server tells the rest from the file. */
  choices = $state.raw<Query>({});
  /** The last reading that worked, which stays so that a refused choice can be taken back. */
  preview = $state.raw<DeckPreview | ListPreview | ReplacementPreview | null>(null);
  /** What the server was unsure of. A question stays once it is answered, to be answered again. */
  asked = $state.raw<DeckPreview["doubts"]>([]);
  progress = $state.raw<Progress | null>(null);
  saving = $state(false);
  readRefusal = $state("");
  saveRefusal = $state("");

  #typedTitle = $state<string | null>(null);
  /** Whether `choices` has taken the place of those that the replaced deck was read with. */
  #isAfresh = false;
  /** The query of a preview that was read with the deck's own choices. */
  #usualQuery: Query = {};
  #underWay = new AbortController();

  get fileName(): string {
    return this.file instanceof File ? this.file.name : "";
  }

  /** The choices as the server made them. */
  get read() {
    return this.preview && "items" in this.preview ? this.preview.choices : this.preview;
  }

  /** A chosen sheet joins the file's name, so that a workbook's imports can be told apart. */
  get title(): string {
    const parts = [this.preview?.title, this.choices.sheet, this.choices.part].filter(Boolean);
    return this.#typedTitle ?? parts.join(": ").slice(0, LONGEST_TITLE);
  }

  set title(typed: string) {
    this.#typedTitle = typed;
  }

  /** A file is a deck unless it makes none, or is likelier to be a word list. */
  async take(file: Blob): Promise<void> {
    [this.file, this.over, this.#typedTitle, this.choices] = [file, null, null, {}];
    const refusal = await this.readAs("decks");
    const hasNoPairs = refusal instanceof Refusal && NO_DECK.includes(refusal.code);
    if (!hasNoPairs && !(this.preview as DeckPreview | null)?.like_a_list) return;
    // If it is no list either, what was wrong with it as a deck says more.
    if ((await this.readAs("lists")) && this.file === file) await this.readAs("decks");
  }

  takeOver(deck: Listed, file: Blob): Promise<unknown> {
    [this.file, this.over, this.choices, this.#isAfresh] = [file, deck, {}, false];
    return this.readAs("decks");
  }

  readAfresh(): Promise<unknown> {
    [this.choices, this.#isAfresh] = [{}, true];
    return this.choose({});
  }

  readAs(kind: Vocabulary): Promise<unknown> {
    [this.kind, this.preview] = [kind, null];
    this.asked = this.asked.filter((each) => this.choices[each] !== undefined);
    return this.readTable({});
  }

  /** Other rows or cells make other columns, so those and their languages are told afresh. */
  readTable(choices: Query): Promise<unknown> {
    const { encoding, sheet, separator, header } = this.choices;
    this.choices = { encoding, sheet, separator, header };
    return this.choose(choices);
  }

  /** Columns, languages and tiles were chosen for the sheet before, so they are told afresh. */
  readSheet(sheet: string): Promise<unknown> {
    [this.choices, this.asked] = [{}, ["sheet"]];
    return this.choose({ sheet });
  }

  /** Gives the refusal, if there was one. */
  choose(choices: Query): Promise<unknown> {
    this.choices = { ...this.choices, ...choices };
    this.#isAfresh ||= !!this.preview;
    this.readRefusal = this.saveRefusal = "";
    return this.#send(
      async (file, query, watch) => {
        this.preview = this.over
          ? await this.#previewOver(this.over, file, query, watch)
          : await upload(["post", `/${this.kind}/preview`], file, query, watch);
        this.asked = [...new Set([...this.asked, ...this.preview.doubts])];
      },
      (message) => (this.readRefusal = message),
    );
  }

  async save(): Promise<void> {
    const { title } = this;
    [this.saving, this.saveRefusal] = [true, ""];
    await this.#send(
      async (file, query, watch) => {
        const entry = this.over
          ? await upload(
              ["put", "/decks/{name}/file", this.over.name],
              file,
              this.#isAfresh ? query : this.#usualQuery,
              watch,
            )
          : await upload(["post", `/${this.kind}`], file, { ...query, title }, watch);
        if (router.path === IMPORT_ADDRESS) router.go(addressOf(this.kind, entry));
        if (!this.over) this.pasted = "";
        this.putBack();
      },
      (message) => (this.saveRefusal = message),
    );
    this.saving = false;
  }

  /** Back to choosing a file. Pasted text stays, to be mended. */
  putBack(): void {
    this.#underWay.abort();
    this.file = this.over = this.preview = this.progress = null;
  }

  /** The deck's own choices become the player's, so that any of them can be taken back. */
  async #previewOver({ name }: Listed, file: Blob, query: Query, watch: Watch) {
    const preview = await upload(["post", "/decks/{name}/file/preview", name], file, query, watch);
    if (!this.#isAfresh) {
      const made = Object.entries(preview.chosen).filter(([, value]) => value !== null);
      [this.choices, this.#usualQuery] = [Object.fromEntries(made), query];
    }
    return preview;
  }

  /** Each upload cancels the one before it, which then gives no refusal. */
  async #send(
    work: (file: Blob, query: Query, watch: Watch) => Promise<void>,
    onrefusal: (message: string) => void,
  ): Promise<unknown> {
    this.#underWay.abort();
    const { signal } = (this.#underWay = new AbortController());
    const afresh = this.over && this.#isAfresh;
    const [file, query] = [this.file!, { ...this.choices, file_name: this.fileName, afresh }];
    const onprogress = (progress: Progress) => (this.progress = progress);
    onprogress({ stage: "sending", fraction: 0 });
    let refusal: unknown;
    try {
      await session.asPlayer(
        async () => signal.aborted || work(file, query, { signal, onprogress }),
      );
    } catch (error) {
      refusal = error;
    }
    if (signal.aborted) return;
    if (refusal) onrefusal(messageOf(refusal));
    this.progress = null;
    return refusal;
  }
}

export const draft = new Draft();
