import { type ComponentProps, mount, unmount } from "svelte";
import type { Consequences } from "../../api/schema";
import Confirm from "./Confirm.svelte";

/** Asks in a dialog, and resolves to whether `yes` was chosen. Leaving the page counts as no. */
export const isConfirmed = (text: string, yes: string) => ask({ text, yes });

/** The same for a deletion, with what the server says would go. */
export const isLossConfirmed = (title: string, consequences: Consequences, yes: string) =>
  ask({ title, consequences, yes });

function ask(question: Omit<ComponentProps<typeof Confirm>, "onanswer">): Promise<boolean> {
  return new Promise((resolve) => {
    const leave = () => onanswer(false);
    function onanswer(answer: boolean) {
      removeEventListener("popstate", leave);
      void unmount(dialog);
      resolve(answer);
    }
    const dialog = mount(Confirm, { target: document.body, props: { ...question, onanswer } });
    addEventListener("popstate", leave);
  });
}
