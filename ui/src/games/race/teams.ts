import type { RaceTeam } from "../../api/schema";

/** Each begins with a letter of its own, which is its team's tile. */
export const teamName = (team: number) =>
  ["Foxes", "Owls", "Hares", "Badgers", "Robins", "Cranes"][team];

/** What is on a card's face, and what it does. */
export const cardWords = (card: NonNullable<RaceTeam["card"]>) =>
  ({
    blank: ["×1", "Steady on"],
    double: ["×2", "Double steps"],
    triple: ["×3", "Triple steps"],
    tow: ["»", "Catch up"],
    trick: ["⇄", "Rob the leader"],
  })[card];

export const winnersLine = (teams: RaceTeam[]) => {
  const names = teams.filter((team) => team.has_won).map(({ number }) => teamName(number));
  if (names.length > 1) return `A dead heat: ${names.join(", ")}`;
  return names.length ? `The ${names[0]} win!` : "The race is over";
};
