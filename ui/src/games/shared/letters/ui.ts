import type { ProgressChart, QuickStart } from "../../game-ui";

export const progress: ProgressChart = {
  measure: "Share of the optimum",
  goal: "the optimum",
  unit: "%",
  plot: (points) =>
    points.map(({ at, score, target }) => ({ at, value: (100 * score) / target, goal: 100 })),
};

export const quickStart = (onDeck: string, onList: string): Record<string, QuickStart> => ({
  decks: { line: onDeck, options: ({ name }) => ({ deck: name }) },
  lists: { line: onList, options: ({ name }) => ({ words: name }) },
});
