import type { GameSummary } from "../../api/schema";
import { dateName, momentOf } from "../../lib/text/dates";

/** A game on paper goes by the day on its sheet, and any other by when it began. */
export const whenPlayed = ({ played_on, created_at }: GameSummary) =>
  played_on ? dateName(played_on) : momentOf(created_at);

/** The same, in seconds. */
export const timePlayed = ({ played_on, created_at }: GameSummary) =>
  played_on ? Date.parse(`${played_on}T12:00`) / 1000 : created_at;
