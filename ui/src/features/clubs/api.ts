import { queryOptions } from "@tanstack/svelte-query";
import { KEEP_PREVIOUS, polledEvery, queryOf, refreshing } from "../../api/cache";
import { api, fileBody, urlOf } from "../../api/client";
import { Live } from "../../api/live.svelte";
import type {
  ClubChange,
  EntryChange,
  MemberChange,
  NewResult,
  NewRound,
  NewTournament,
  Seating,
  TournamentChange,
} from "../../api/schema";
import { inOwnZone } from "../../api/zone";

const ofClub = (club_id: string) => ({ path: { club_id } });
const ofMember = (club_id: string, member_id: string) => ({ path: { club_id, member_id } });
const changing = <T>(write: Promise<T>) => refreshing("/clubs", write);

export const clubs = {
  listQuery: () => queryOf("/clubs"),
  pageQuery: (id: string) => ({
    ...queryOf("/clubs/{club_id}", { params: ofClub(id) }),
    ...polledEvery(10_000),
  }),
  weekQuery: (id: string, day?: string) =>
    queryOptions({
      queryKey: ["/clubs/{club_id}/week", id, day],
      queryFn: () =>
        inOwnZone((zone) =>
          api.get("/clubs/{club_id}/week", { params: { ...ofClub(id), query: { day, zone } } }),
        ),
      ...KEEP_PREVIOUS,
    }),
  add: (title: string) => refreshing("/me/home", api.post("/clubs", { body: { title } })),
  change: (id: string, body: ClubChange) =>
    changing(api.patch("/clubs/{club_id}", { params: ofClub(id), body })),
  handOver: (id: string, director: string) =>
    changing(api.put("/clubs/{club_id}/owner", { params: ofClub(id), body: { director } })),
  deletion: (id: string) => api.get("/clubs/{club_id}/deletion", { params: ofClub(id) }),
  remove: (id: string) => api.delete("/clubs/{club_id}", { params: ofClub(id) }),
  addTournament: (id: string, body: NewTournament) =>
    api.post("/clubs/{club_id}/tournaments", { params: ofClub(id), body }),
  importTournament: (
    id: string,
    file: File,
    query: { title: string; day?: string; rated: boolean },
  ) =>
    api.post("/clubs/{club_id}/tournaments/file", {
      params: { ...ofClub(id), query },
      ...fileBody(file),
    }),
};

const MEMBER = "/clubs/{club_id}/members/{member_id}";

export const members = {
  add: (id: string, names: string[]) =>
    changing(api.post("/clubs/{club_id}/members", { params: ofClub(id), body: { names } })),
  change: (id: string, member: string, body: MemberChange) =>
    changing(api.patch(MEMBER, { params: ofMember(id, member), body })),
  removal: (id: string, member: string) =>
    api.get(`${MEMBER}/deletion`, { params: ofMember(id, member) }),
  remove: (id: string, member: string) =>
    changing(api.delete(MEMBER, { params: ofMember(id, member) })),
  claimQuery: (code: string) => queryOf("/claims/{code}", { params: { path: { code } } }),
  claim: (code: string) => api.post("/claims/{code}", { params: { path: { code } } }),
};

const ONE = "/tournaments/{tournament_id}";
const PAIRING = "/tournaments/{tournament_id}/pairings/{pairing_id}";

/** The calls about one tournament. What they change comes back by its `live` stream. */
export function tournamentApi(tournament_id: string, key?: string) {
  const path = { tournament_id };
  const params = { path };
  const seen = { path, query: { key } };
  const ofPairing = (pairing_id: string) => ({ path: { ...path, pairing_id } });
  const ofRound = (number: number) => ({ path: { ...path, number } });
  const ofDivision = (division: string) => ({ path, query: { division } });
  return {
    live: () => new Live(() => api.get(ONE, { params: seen }), urlOf(`${ONE}/live`, seen)),
    change: (body: TournamentChange) => api.patch(ONE, { params, body }),
    deletion: () => api.get(`${ONE}/deletion`, { params }),
    remove: () => api.delete(ONE, { params }),
    changeEntry: (member_id: string, body: EntryChange) =>
      api.put(`${ONE}/players/{member_id}`, { params: { path: { ...path, member_id } }, body }),
    pair: (body: NewRound) => api.post(`${ONE}/rounds`, { params, body }),
    seat: (round: number, body: Seating) =>
      api.post(`${ONE}/rounds/{number}/pairings`, { params: ofRound(round), body }),
    takeBack: (round: number) => api.delete(`${ONE}/rounds/{number}`, { params: ofRound(round) }),
    enter: (pairing: string, result: NewResult) =>
      api.post(`${PAIRING}/result`, { params: ofPairing(pairing), body: { ...result, key } }),
    clear: (pairing: string) => api.delete(`${PAIRING}/result`, { params: ofPairing(pairing) }),
    play: (pairing: string) => api.post(`${PAIRING}/game`, { params: ofPairing(pairing) }),
    fileUrl: (format: "tsh" | "csv", division?: string) =>
      urlOf(`${ONE}/file`, { path, query: { format, division } }),
    previewFile: (division: string, file: File) =>
      api.post(`${ONE}/file/preview`, { params: ofDivision(division), ...fileBody(file) }),
    importFile: (division: string, file: File) =>
      api.put(`${ONE}/file`, { params: ofDivision(division), ...fileBody(file) }),
  };
}

export type TournamentApi = ReturnType<typeof tournamentApi>;
