import type { Vocabulary } from "../kinds";

const SAMPLE_BYTES = 4096;
const SEPARATOR = /[\t,;=→–—，：\u3000]|->|\s-\s/;

const isPair = (line: string) =>
  line.split(SEPARATOR).filter((cell) => /[^\d\s."]/.test(cell)).length >= 2;

/** Which reader to try first, from how a file begins. The server does the real reading. */
export async function guessKind(file: Blob): Promise<Vocabulary> {
  // A file that cannot be read fails again when it is sent, and is reported there.
  const sample = await file
    .slice(0, SAMPLE_BYTES)
    .text()
    .catch(() => "");
  // Without its zero bytes, UTF-16 shows its separators too.
  const text = sample.replaceAll("\0", "");
  if (text.startsWith("\x1f")) return "lists"; // gzip
  if (/^(PK\x03\x04|\W*\{|#separator:)/.test(text)) return "decks";
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() && !line.startsWith("#"));
  return lines.length > 1 && 2 * lines.filter(isPair).length >= lines.length ? "decks" : "lists";
}
