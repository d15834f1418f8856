import { queryOf, refreshing } from "../../api/cache";
import { api, urlOf } from "../../api/client";
import type { ApiToken } from "../../api/schema";
import { session } from "../../api/session.svelte";
import { holdFor } from "../study/offline/holder";
import { dropUnsent, sendAll } from "../study/offline/outbox";

async function forgetStudy(player: string): Promise<void> {
  dropUnsent(player);
  await holdFor(undefined);
}

export const account = {
  add: (name: string, password: string, setup_token?: string) =>
    api.post("/accounts", { body: { name, password, setup_token } }),
  signIn: (name: string, password: string) => api.post("/sessions", { body: { name, password } }),
  async signOut() {
    const player = session.player?.id ?? "";
    await sendAll()
      .then(() => api.delete("/sessions/current"))
      .then(() => forgetStudy(player))
      .catch((error) => {
        // A session that has ended needs no signing out. Its answers wait for its player.
        if (error.status !== 401) throw error;
      });
  },
  rename: (name: string) => api.patch("/me", { body: { name } }),
  changePassword: (current_password: string, password: string) =>
    api.put("/me/password", { body: { current_password, password } }),
  unlink: () => api.delete("/me/sign-on"),
  deletionQuery: () => queryOf("/me/deletion"),
  async remove(password: string) {
    const player = session.player?.id ?? "";
    await api.post("/me/deletion", { body: { password } });
    await forgetStudy(player);
  },
  exportUrl: urlOf("/me/export"),

  tokensQuery: () => queryOf("/me/tokens"),
  addToken: (name: string) => refreshing("/me/tokens", api.post("/me/tokens", { body: { name } })),
  revokeToken: (token_id: ApiToken["id"]) =>
    refreshing(
      "/me/tokens",
      api.delete("/me/tokens/{token_id}", { params: { path: { token_id } } }),
    ),
};
