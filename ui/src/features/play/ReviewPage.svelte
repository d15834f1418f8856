<!-- @component Finds a finished game and its review. -->
<script lang="ts">
  import Lazy from "../../components/states/Lazy.svelte";
  import { api, messageOf, Refusal } from "../../api/client";
  import Notice from "../../components/states/Notice.svelte";
  import { uiOf } from "../../games/registry";
  import { setReviewedGame } from "../finder/reviewed-game";

  let { id }: { id: string } = $props();

  setReviewedGame(() => id);

  async function load(id: string) {
    const game = await api.game(id);
    const { fullReview } = uiOf(game.kind);
    if (!fullReview) {
      throw new Refusal(400, "no_review", "This game is reviewed on its own page, once it ends.");
    }
    return { game, Screen: fullReview.Screen, review: await fullReview.load(id) };
  }

  const TITLES: Record<number, string> = { 403: "No review yet", 404: "No such game" };
</script>

{#await load(id)}
  <div class="table" role="status">Weighing every turn…</div>
{:then { game, Screen, review }}
  <Lazy load={Screen} {game} {review} />
{:catch error}
  <Notice title={TITLES[error.status] ?? "No review"} text={messageOf(error)} />
{/await}

<style>
  div {
    display: grid;
    place-content: center;
    height: 20rem;
    color: var(--ink-soft);
  }
</style>
