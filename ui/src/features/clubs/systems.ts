import type { TournamentPage } from "../../api/schema";

export type System = TournamentPage["pairing"];

export const SYSTEMS: Record<System, { name: string; meaning: string }> = {
  swiss: {
    name: "Swiss",
    meaning: "Neighbours in the standings meet, with no repeat while one can be avoided.",
  },
  round_robin: { name: "Round robin", meaning: "Everyone meets everyone." },
  king_of_the_hill: {
    name: "King of the hill",
    meaning: "First meets second and third meets fourth, even if they have met.",
  },
};
