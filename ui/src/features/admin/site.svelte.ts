import { admin } from "./api";
import { Refusal } from "../../api/client";
import type { SiteSettings } from "../../api/schema";
import { Task } from "../../api/task.svelte";

/** The site's settings as this page last saw them. */
export class Site {
  settings: SiteSettings;

  constructor(settings: SiteSettings) {
    this.settings = $state.raw(settings);
  }
}

/** One form's saves. Forms hold what was typed apart from the settings, so a reload keeps it. */
export class Saving extends Task {
  /** What to tell the administrator, when nothing was refused. */
  note = $state("");
  #refusedRevision = $state<number>();

  constructor(private site: Site) {
    super();
  }

  /** Whether another administrator saved first, and their version has yet to be loaded. */
  get isStale(): boolean {
    return this.#refusedRevision === this.site.settings.revision;
  }

  save(work: (revision: number) => Promise<SiteSettings>, note = ""): Promise<boolean> {
    return this.run(async () => {
      const { revision } = this.site.settings;
      this.note = "";
      try {
        this.site.settings = await work(revision);
      } catch (error) {
        if (error instanceof Refusal && error.code === "stale_revision") {
          this.#refusedRevision = revision;
          throw new Refusal(
            409,
            error.code,
            "Another administrator saved first, so this was not saved.",
          );
        }
        throw error;
      }
      this.note = note;
    });
  }

  noteDefaults(areUnsaved: boolean): void {
    this.note = `These are the defaults${areUnsaved ? ". Save to use them." : " already."}`;
  }

  loadTheirs(): Promise<boolean> {
    return this.run(async () => {
      this.site.settings = await admin.settings();
      this.note = "This is their version, with what you typed kept. Look it over, then try again.";
    });
  }
}
