/** `study/spelling.py` and `words/kana.py`, for what a learner types with no connection. */

const END_MARKS = ` .,;:!?¡¿…~〜。、"「」؟،।`;
const USUALLY_UNWRITTEN =
  /(?<=[\u0400-\u04ff])[\u0300\u0301]|[\u064b-\u0652\u0670\u0640\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]/g;
const PLAIN_LETTERS: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i", œ: "oe", æ: "ae" };
const TONES = "\u0304\u0301\u030c\u0300";

type Rules = [RegExp, string][];

const KEYBOARD_CHOICES: Rules = [
  [/[‘’‚‛´`ʼʻ′＇]/g, "'"],
  [/[“”„‟«»″]/g, '"'],
  [/[‐‑‒–—―−]/g, "-"],
];
const FOLDS: Rules = [
  [/ß/g, "ss"],
  [/ς/g, "σ"],
  [/i\u0307/g, "i"],
  [/\s+/g, " "],
];
const ROWS = {
  "": "あいうえお",
  k: "かきくけこ",
  g: "がぎぐげご",
  s: "さしすせそ",
  z: "ざじずぜぞ",
  t: "たちつてと",
  d: "だぢづでど",
  n: "なにぬねの",
  h: "はひふへほ",
  b: "ばびぶべぼ",
  p: "ぱぴぷぺぽ",
  m: "まみむめも",
  r: "らりるれろ",
  "~": "ぁぃぅぇぉ",
};
const HEPBURN: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(ROWS).flatMap(([start, row]) =>
      [...row].map((kana, at) => [kana, start + "aiueo"[at]]),
    ),
  ),
  ...{ し: "shi", ち: "chi", つ: "tsu", ふ: "fu", じ: "ji", ぢ: "ji", づ: "zu", ゔ: "vu" },
  ...{ や: "ya", ゆ: "yu", よ: "yo", ゃ: "~ya", ゅ: "~yu", ょ: "~yo" },
  ...{ わ: "wa", を: "o", ん: "n'", "、": ",", "。": ".", "・": " " },
};
const JOINS: Rules = [
  [/(?<![a-z])u~|(?<=[aiueo])u~/g, "w"],
  [/(sh|ch|j)i~y?/g, "$1"],
  [/[aiueo]?~/g, ""],
  [/っch/g, "tch"],
  [/っ([a-z]?)/g, "$1$1"],
  [/([aiueo])ー/g, "$1$1"],
  [/n'(?![aiueoy])/g, "n"],
];
const ONE_ROMAJI: Rules = [
  [/([aiueo])[\u0304\u0302-]/g, "$1$1"],
  [/n['-](?=[aiueoy])/g, "nn"],
  [/[-' ]/g, ""],
  [/tch|cch/g, "tty"],
  [/sh/g, "sy"],
  [/ch/g, "ty"],
  [/jy?|dy/g, "zy"],
  [/([stz])yi/g, "$1i"],
  [/tsu/g, "tu"],
  [/fu/g, "hu"],
  [/dz?u/g, "zu"],
  [/m(?=[bpm])|nn(?![aiueoy])/g, "n"],
  [/wo/g, "o"],
  [/ou/g, "oo"],
  [/ei/g, "ee"],
];

const rewritten = (text: string, rules: Rules) =>
  rules.reduce((done, [pattern, result]) => done.replace(pattern, result), text);

const folded = (text: string) =>
  rewritten(rewritten(text, KEYBOARD_CHOICES).normalize("NFKC").toLowerCase(), FOLDS).trim();

const stripped = (text: string, marks: string) =>
  text.replace(new RegExp(`^[${marks}]+|[${marks}]+$`, "g"), "");

export const tidied = (text: string) => stripped(folded(text), `${END_MARKS}'`) || folded(text);

export const spelled = (text: string) =>
  stripped(folded(text), END_MARKS).replace(USUALLY_UNWRITTEN, "");

export const casings = (text: string, language: string) =>
  ["tr", "az"].includes(language) ? [text, text.replaceAll("I", "ı")] : [text];

export const meanings = (text: string) =>
  tidied(text)
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, " ")
    .split(/(?<!\d)[,、]|,(?!\d)|[;/・]/)
    .map(tidied)
    .filter(Boolean);

export function formOf(text: string, language: string, fillsGaps = false): string {
  const form = tidied(text).replace(USUALLY_UNWRITTEN, "");
  if (fillsGaps) return form.replace(/(?:[,、;/ ]|\.{2,})+/g, " ").trim() || form;
  return language === "en" ? form.replace(/^(?:to|an?|the) (?=\S)/, "") : form;
}

export function keyOf(form: string, language: string): string {
  if (language === "ja" && !/[一-鿿々]/.test(form)) {
    form = rewritten(romaji(form).normalize("NFD"), ONE_ROMAJI);
  } else if (language === "zh" && form < "\u3000") {
    const marked = form.normalize("NFD").replace(/u[\u0308:]/g, "v");
    const tones = [...marked].map((it) => TONES.indexOf(it) + 1 || it.replace(/[^1-4]/, ""));
    form = marked.replace(/[^a-z]/g, "") + tones.join("");
  }
  return form.replace(/(?<=[\p{L}\p{N}_]) ?- ?(?=[\p{L}\p{N}_])|[\s,、。]/gu, "");
}

export function withoutAccents(key: string, language: string): string {
  if (language === "ja") return key.replace(/([aiueo])\1/g, "$1");
  if (language === "zh") return key.replace(/[1-4]+$/, "").replaceAll("v", "u");
  const plain = key.normalize("NFD").replace(/[\u0300-\u036f\u0653-\u0655]/g, "");
  return plain.replace(/[łøđıœæ]/g, (letter) => PLAIN_LETTERS[letter]);
}

function romaji(kana: string): string {
  const hiragana = kana.replace(/[ァ-ヶ]/g, (it) => String.fromCharCode(it.charCodeAt(0) - 0x60));
  return rewritten([...hiragana].map((it) => HEPBURN[it] ?? it).join(""), JOINS);
}
