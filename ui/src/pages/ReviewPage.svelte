<!-- @component Finds a finished crossword game and its review. -->
<script lang="ts">
  import { api, messageOf, Refusal } from "../api/client";
  import { crossword } from "../api/crossword";
  import Notice from "../components/Notice.svelte";
  import FullReview from "../games/crossword/review/FullReview.svelte";

  let { id }: { id: string } = $props();

  async function load(id: string) {
    const game = await api.game(id);
    if (game.kind !== "crossword") {
      throw new Refusal(400, "no_review", "This game is reviewed on its own page, once it ends.");
    }
    return { game, review: await crossword.review(id) };
  }

  const TITLES: Record<number, string> = { 403: "No review yet", 404: "No such game" };
</script>

{#await load(id)}
  <div class="table" role="status">Weighing every turn…</div>
{:then { game, review }}
  <FullReview {game} {review} />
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
