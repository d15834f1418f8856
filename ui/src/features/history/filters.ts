import { KINDS, uiOf } from "../../games/registry";

export const GAME_OPTIONS = KINDS.map((kind): [string, string] => [kind, uiOf(kind).title]);

export const OUTCOME_OPTIONS = Object.entries({
  won: "Won, or optimal",
  finished: "Below the optimum",
  lost: "Lost",
  tied: "Tied",
  playing: "In play",
});
