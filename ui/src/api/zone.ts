import { refreshing } from "./cache";
import { api, type Refusal } from "./client";

const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A request in this browser's time zone. If the site does not know that, it is made without. */
export const inOwnZone = <T>(request: (zone?: string) => Promise<T>): Promise<T> =>
  request(ownZone()).catch((error: Refusal) => {
    if (error.field !== "zone") throw error;
    return request();
  });

/** The player's days, for study and for streaks, then go by this browser's time zone. */
export const tellZone = () =>
  inOwnZone((zone) => refreshing("/me/study", api.patch("/me/study", { body: { zone } })));
