import type { GameSummary } from "../../api/schema";
import { language } from "../../locales/language.js";
import { counted } from "../../lib/text/wording";

const OUTCOMES = { won: "A win", lost: "A loss", tied: "A tie", finished: "Finished" };

/** A stored summary is in English, so other languages get the outcome and the score. */
export function summaryOf({ result }: GameSummary): string | undefined {
  if (!result || language === "en") return result?.summary;
  const { outcome, score } = result;
  return OUTCOMES[outcome] + (typeof score === "number" ? ` · ${counted(score, "point")}` : "");
}
