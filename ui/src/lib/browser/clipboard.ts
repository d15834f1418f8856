/** Copies a field's text, and says whether that worked. If not, it is left selected. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has only the older way.
    return document.execCommand("copy");
  }
}
