<!-- @component A turn set up again with its answer hidden. Each attempt is judged as the turn was. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { CrosswordGame, NewMove } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import Form from "../../../components/forms/Form.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import { counted } from "../../../lib/text/wording";
  import { crossword, type ReviewedTurn } from "../api";
  import Composer from "../Composer.svelte";
  import { seatName } from "../seats";
  import Judgement from "./Judgement.svelte";
  import { boardBefore, moveName } from "./turns";
  import { costOf, turnAddress, VERDICTS } from "./verdicts";

  type Props = { game: CrosswordGame; turn: ReviewedTurn; next?: ReviewedTurn };
  let { game, turn, next }: Props = $props();
  const { view } = $derived(game);

  let attempt = $state.raw<ReviewedTurn>();
  let toExchange = $state("");
  const keeping = new Action();
  const isSolved = $derived(attempt?.verdict === "best");

  const verdict = $derived(attempt && `${VERDICTS[attempt.verdict].name}. ${comparison(attempt)}`);

  async function judge(move: NewMove["move"]) {
    attempt = await crossword.retry(game.id, turn.number, move);
  }

  const exchange = () => keeping.run(() => judge({ type: "exchange", tiles: toExchange }));

  function comparison({ accuracy }: ReviewedTurn): string {
    if (isSolved) return "You found it.";
    if (accuracy === null || turn.accuracy === null) return "";
    if (costOf(attempt!) < costOf(turn))
      return "That is better than in the game, and there is more.";
    return "That is no better than in the game.";
  }
</script>

<Composer
  tiles={view.tiles}
  premiums={view.premiums}
  board={boardBefore(view, turn)}
  rack={turn.rack}
  suggested={attempt?.played.squares}
  playLabel="Check"
  idle={verdict}
  onplay={judge}
  onchange={() => (attempt = undefined)}
>
  {#snippet above()}
    <h2 tabindex="-1" {@attach takeLostFocus}>Try turn {turn.number} again</h2>
    <p class="soft">
      {seatName(game, turn.seat)} chose
      <strong lang={view.language}>{moveName(turn.played)}</strong>
      for {turn.played.score}, with {counted(turn.bag, "tile")} in the bag.
    </p>
  {/snippet}
  {#snippet actions()}
    <section aria-label="Your attempt" aria-live="polite">
      {#if attempt}
        <div class="panel stack space-2">
          <h3>
            <span lang={view.language}>{moveName(attempt.played)}</span> for {attempt.played.score}
          </h3>
          <Judgement turn={attempt} />
        </div>
      {/if}
    </section>
  {/snippet}
  <div class="row">
    <a class="button" href="{turnAddress(game.id, turn)}&answer">Show the answer</a>
    {#if next}
      <a class={["button", isSolved ? "primary" : "quiet"]} href={turnAddress(game.id, next, true)}>
        Try the next mistake
      </a>
    {/if}
  </div>
  <details>
    <summary>Exchange or pass instead</summary>
    <Form class="stack space-2" onsend={exchange}>
      <Field
        label="Tiles to exchange, with ? for a blank"
        lang={view.language}
        autocomplete="off"
        refusal={keeping.refusal}
        bind:value={toExchange}
      />
      <div class="row">
        <button class="button">Check the exchange</button>
        <button
          type="button"
          class="button quiet"
          onclick={() => keeping.run(() => judge({ type: "pass" }))}
        >
          Check a pass
        </button>
      </div>
    </Form>
  </details>
</Composer>

<style>
  .panel {
    padding: var(--space-3) var(--space-4);
  }

  h2 {
    font-size: var(--type-l);
  }

  p {
    font-size: var(--type-xs);
    line-height: 1.3;
  }
</style>
