const scriptOf = (page: Document) => page.querySelector("script[type=module]")?.getAttribute("src");

/** A tab can outlive an upgrade of the site. A script's name holds a hash of its content. */
export async function reloadIfOutdated(): Promise<void> {
  const text = await fetch("/")
    .then((answer) => (answer.ok ? answer.text() : ""))
    .catch(() => "");
  const newest = scriptOf(new DOMParser().parseFromString(text, "text/html"));
  if (newest && newest !== scriptOf(document)) location.reload();
}
