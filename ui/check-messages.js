// Fails if a catalogue lacks a message. The messages must have been extracted first.
import { readFileSync } from "node:fs";
import PO from "pofile";
import config from "./wuchale.config.js";

for (const language of config.locales) {
  const file = `src/locales/${language}.po`;
  for (const { msgid, msgstr, obsolete } of PO.parse(readFileSync(file, "utf8")).items) {
    if (obsolete || msgstr[0]) continue;
    console.error(`${file} has no translation of ${JSON.stringify(msgid)}`);
    process.exitCode = 1;
  }
}
