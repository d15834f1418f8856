import { messageOf, type Query } from "../../../api/client";
import type { Progress, Watch } from "../../../api/upload";
import type { DeckPreview, ListPreview } from "../../../api/schema";
import { decks, lists } from "../../../api/words";
import { router } from "../../../lib/router.svelte";
import { session } from "../../../lib/session.svelte";
import { addressOf, IMPORT_ADDRESS, type Vocabulary } from "../kinds";
import { guessKind } from "./guess";

const ROUTES = { decks, lists };

/** An import on its way. It outlives its page, so that a detour to sign in loses nothing. */
class Draft {
  pasted = $state("");
  file = $state.raw<Blob | null>(null);
  kind = $state<Vocabulary>("decks");
  /** Only what the player chose. The server tells the rest from the file. */
  choices = $state.raw<Query>({});
  /** The last reading that worked, which stays so that a refused choice can be taken back. */
  preview = $state.raw<DeckPreview | ListPreview | null>(null);
  title = $state<string | null>(null);
  progress = $state.raw<Progress | null>(null);
  saving = $state(false);
  readRefusal = $state("");
  saveRefusal = $state("");

  #underWay = new AbortController();

  get fileName(): string {
    return this.file instanceof File ? this.file.name : "";
  }

  async take(file: Blob): Promise<void> {
    const kind = await guessKind(file);
    [this.file, this.title, this.choices] = [file, null, {}];
    await this.readAs(kind);
  }

  readAs(kind: Vocabulary): Promise<void> {
    [this.kind, this.preview, this.choices] = [kind, null, { encoding: this.choices.encoding }];
    return this.choose({});
  }

  async choose(choices: Query): Promise<void> {
    this.choices = { ...this.choices, ...choices };
    this.readRefusal = this.saveRefusal = "";
    await this.#send(
      async (file, query, watch) => {
        this.preview = await ROUTES[this.kind].preview(file, query, watch);
      },
      (message) => (this.readRefusal = message),
    );
  }

  async save(): Promise<void> {
    const title = this.title ?? this.preview!.title;
    [this.saving, this.saveRefusal] = [true, ""];
    await this.#send(
      async (file, query, watch) => {
        const entry = await ROUTES[this.kind].add(file, { ...query, title }, watch);
        if (router.path === IMPORT_ADDRESS) router.go(addressOf(this.kind, entry));
        this.pasted = "";
        this.putBack();
      },
      (message) => (this.saveRefusal = message),
    );
    this.saving = false;
  }

  /** Back to choosing a file. Pasted text stays, to be mended. */
  putBack(): void {
    this.#underWay.abort();
    this.file = this.preview = this.progress = null;
  }

  /** Each upload cancels the one before it. */
  async #send(
    work: (file: Blob, query: Query, watch: Watch) => Promise<void>,
    onrefusal: (message: string) => void,
  ): Promise<void> {
    this.#underWay.abort();
    const { signal } = (this.#underWay = new AbortController());
    const [file, query] = [this.file!, { ...this.choices, file_name: this.fileName }];
    const onprogress = (progress: Progress) => (this.progress = progress);
    onprogress({ stage: "sending", fraction: 0 });
    try {
      await session.asPlayer(
        async () => signal.aborted || work(file, query, { signal, onprogress }),
      );
    } catch (error) {
      if (!signal.aborted) onrefusal(messageOf(error));
    }
    if (!signal.aborted) this.progress = null;
  }
}

export const draft = new Draft();
