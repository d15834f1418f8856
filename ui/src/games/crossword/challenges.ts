import type { CrosswordView } from "../../api/schema";

type Rule = { name: string; meaning: string; risk: string };

const STANDS = "A non-word stands unless the next player challenges it.";
const challenged = (name: string, risk: string): Rule => ({
  name,
  meaning: `${STANDS} ${risk}`,
  risk,
});

export const CHALLENGE_RULES: Record<CrosswordView["challenge"], Rule> = {
  void: {
    name: "Void: only real words",
    meaning: "A play with a non-word is refused, and you try again at no cost.",
    risk: "",
  },
  single: challenged("Single: free challenges", "A wrong challenge costs nothing."),
  double: challenged("Double: risk your turn", "A wrong challenge costs the turn."),
  five: challenged("Five: risk 5 points", "A wrong challenge gives the player 5 points."),
  ten: challenged("Ten: risk 10 points", "A wrong challenge gives the player 10 points."),
};
