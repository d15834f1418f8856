import { language } from "../../locales/language.js";

// The browser's own region, where it speaks the same language.
const locale = navigator.language.startsWith(language) ? undefined : language;
const moments = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

export const momentOf = (seconds: number) => moments.format(seconds * 1000);
export const dayOf = (seconds: number) => days.format(seconds * 1000);

const spans = new Intl.RelativeTimeFormat(locale, { numeric: "auto" });
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "5 minutes ago", or "in 2 days". */
export function fromNow(seconds: number): string {
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? ["second", Infinity];
  return spans.format(Math.trunc(ahead / size), unit);
}
