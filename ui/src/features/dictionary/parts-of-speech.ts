export const PARTS: Record<string, string> = {
  noun: /* @wc-include */ "noun",
  verb: /* @wc-include */ "verb",
  adjective: /* @wc-include */ "adjective",
  adverb: /* @wc-include */ "adverb",
};
