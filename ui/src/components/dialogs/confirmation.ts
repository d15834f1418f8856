import { mount, unmount } from "svelte";
import Confirm from "./Confirm.svelte";

/** Asks in a dialog, and resolves to whether `yes` was chosen. Leaving the page counts as no. */
export function isConfirmed(text: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    const leave = () => onanswer(false);
    function onanswer(answer: boolean) {
      removeEventListener("popstate", leave);
      void unmount(dialog);
      resolve(answer);
    }
    const dialog = mount(Confirm, { target: document.body, props: { text, yes, onanswer } });
    addEventListener("popstate", leave);
  });
}
