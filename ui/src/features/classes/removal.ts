import { isLossConfirmed } from "../../components/dialogs/confirmation";
import { classAddress, router } from "../../lib/browser/router.svelte";
import { assignments } from "./api";

/** Asks first, and then leads back to the class. */
export async function removeAssignment(id: string, assignment: string, title: string) {
  const losses = await assignments.deletion(id, assignment);
  if (!(await isLossConfirmed(`Delete “${title}”?`, losses, "Yes, delete"))) return;
  await assignments.remove(id, assignment);
  router.go(classAddress(id));
}
