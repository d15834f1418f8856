import { getContext, setContext } from "svelte";

type Reviewed = () => string | undefined;

/** Within a page, gives the id of the finished game whose words it shows. */
export const setReviewedGame = (id: Reviewed) => setContext("reviewed game", id);
export const reviewedGame = () => getContext<Reviewed | undefined>("reviewed game");
