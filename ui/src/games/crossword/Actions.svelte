<!-- @component Every move but a play: exchange, pass, hint, challenge and accept. -->
<script lang="ts">
  import type { BoardTile, CrosswordView } from "../../api/schema";
  import Icon from "../../components/Icon.svelte";
  import { takeLostFocus } from "../../lib/focus";
  import { Task } from "../../lib/task.svelte";
  import { points } from "../letters/spelling";
  import type { Play } from "../screen";
  import { CHALLENGE_RULES } from "./challenges";
  import Choice from "./Choice.svelte";
  import ExchangeChoice from "./ExchangeChoice.svelte";
  import { plain } from "./tiles";

  type Move = Parameters<Play>[0];
  type Props = {
    view: CrosswordView;
    play: Play;
    /** Why no turn can be taken just now, if none can. */
    waiting: string;
    onlay: (tiles: BoardTile[]) => void;
  };
  let { view, play, waiting, onlay }: Props = $props();
  const TOO_FEW = "An exchange needs seven tiles in the bag.";
  const ONE_HINT = "There is one hint for each turn.";
  const sending = new Task();
  let asking = $state<"exchange" | "pass" | null>(null);
  let row = $state<HTMLElement>();
  const hint = $derived(waiting ? null : view.hint);

  $effect(() => {
    void view;
    sending.refusal = "";
  });

  const send = (move: Move) => sending.run(() => play(move));

  async function challenge() {
    await send({ type: "challenge" });
    if (row) takeLostFocus(row.querySelector("button")!);
  }

  function giveUpTurn(move?: Move) {
    asking = null;
    if (move) void send(move);
  }
</script>

<!-- Not `disabled`, which would drop the focus as the turn passes. -->
{#snippet action(name: string, allowed: boolean, act: () => unknown, reason = "")}
  <button
    class="button quiet"
    aria-disabled={!allowed}
    onclick={() => (allowed ? act() : (sending.refusal = waiting || reason))}
  >
    {#if name === "Hint"}<Icon name="spark" />{/if}{name}
  </button>
{/snippet}

{#if view.may_challenge}
  <div class={["offer", { urgent: view.must_answer }]}>
    <p>
      {view.must_answer ? "That play ends the game." : "Doubt the last play?"}
      {CHALLENGE_RULES[view.challenge].risk}
    </p>
    <button class="button" onclick={challenge}>Challenge</button>
    {#if view.must_answer}
      <button class="button primary" onclick={() => send({ type: "accept" })}>Accept</button>
    {/if}
  </div>
{/if}
<div class="actions" bind:this={row}>
  {@render action("Exchange", view.may_exchange, () => (asking = "exchange"), TOO_FEW)}
  {@render action("Pass", !waiting, () => (asking = "pass"))}
  {#if view.hints}{@render action(
      "Hint",
      view.may_hint,
      () => send({ type: "hint" }),
      ONE_HINT,
    )}{/if}
</div>
<div class={{ offer: hint, "visually-hidden": !hint }}>
  <p role="status">
    {#if hint?.kind === "play"}
      Try <strong lang={view.language}>{plain(hint.word ?? "")}</strong> at {hint.at}, for
      {points(hint.points ?? 0)}.
    {:else if hint?.kind === "exchange"}
      Try exchanging <strong lang={view.language}>{plain(hint.tiles ?? "")}</strong>.
    {:else if hint}
      No common word fits. Try passing.
    {/if}
  </p>
  {#if hint?.kind === "play"}
    <button class="button" onclick={() => onlay(hint.squares ?? [])}>Lay it out</button>
  {/if}
</div>
{#if sending.refusal}<p class="refusal centred" role="alert">{sending.refusal}</p>{/if}

{#if asking === "exchange"}
  <ExchangeChoice
    {view}
    onanswer={(tiles) => giveUpTurn(tiles ? { type: "exchange", tiles } : undefined)}
  />
{:else if asking === "pass"}
  <Choice
    title="Pass this turn?"
    onanswer={(yes) => giveUpTurn(yes ? { type: "pass" } : undefined)}
  >
    {#snippet children(choose)}
      <p class="soft">
        You score nothing and keep your tiles. The game ends after {view.scoreless_limit} scoreless turns
        in a row, and this would make {view.scoreless + 1}.
      </p>
      <button class="button primary" onclick={() => choose("yes")}>Yes, pass</button>
    {/snippet}
  </Choice>
{/if}

<style>
  .actions {
    display: flex;
    justify-content: space-evenly;
    margin-block: -0.375rem;
  }

  [aria-disabled="true"] {
    opacity: 0.55;
    cursor: default;
  }

  .offer {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
    padding: 0.5rem 0.5rem 0.5rem 0.875rem;
    border-radius: 0.875rem;
    background: var(--accent-wash);
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  /* Silence soon accepts, so this goes where a phone shows it without scrolling. */
  .urgent {
    order: -2;
  }

  .offer p {
    flex: 1 1 9rem;
  }

  .urgent p {
    flex-basis: 100%;
  }

  .urgent button {
    flex: 1;
  }
</style>
