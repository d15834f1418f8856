import { queryOf, refreshing } from "../../api/cache";
import { api } from "../../api/client";

const of = (thing_id: string) => ({ params: { path: { thing_id } } });

export const bin = {
  listQuery: () => queryOf("/me/bin"),
  restore: (id: string) => refreshing("/me/bin", api.post("/me/bin/{thing_id}/restore", of(id))),
  erasure: (id: string) => api.get("/me/bin/{thing_id}/deletion", of(id)),
  erase: (id: string) => refreshing("/me/bin", api.delete("/me/bin/{thing_id}", of(id))),
};
