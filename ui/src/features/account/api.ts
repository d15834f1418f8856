import { queryOf, refreshing } from "../../api/cache";
import { api, urlOf } from "../../api/client";
import type { ApiToken } from "../../api/schema";

export const account = {
  add: (name: string, password: string, setup_token?: string) =>
    api.post("/accounts", { body: { name, password, setup_token } }),
  signIn: (name: string, password: string) => api.post("/sessions", { body: { name, password } }),
  signOut: () =>
    api.delete("/sessions/current").catch((error) => {
      // A session that has ended needs no signing out.
      if (error.status !== 401) throw error;
    }),
  rename: (name: string) => api.patch("/me", { body: { name } }),
  changePassword: (current_password: string, password: string) =>
    api.put("/me/password", { body: { current_password, password } }),
  unlink: () => api.delete("/me/sign-on"),
  deletionQuery: () => queryOf("/me/deletion"),
  remove: (password: string) => api.post("/me/deletion", { body: { password } }),
  exportUrl: urlOf("/me/export"),

  tokensQuery: () => queryOf("/me/tokens"),
  addToken: (name: string) => refreshing("/me/tokens", api.post("/me/tokens", { body: { name } })),
  revokeToken: (token_id: ApiToken["id"]) =>
    refreshing(
      "/me/tokens",
      api.delete("/me/tokens/{token_id}", { params: { path: { token_id } } }),
    ),
};
