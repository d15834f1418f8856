<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { SharedDeal } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import { startGame } from "../../api/start-game";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import type { Kind } from "../../games/game-ui";
  import HowToPlay from "../../games/HowToPlay.svelte";
  import { KINDS_FOR_ONE, uiOf } from "../../games/registry";
  import { readRated } from "../../games/shared/RatedField.svelte";
  import { dealAddress, liveAddress, router } from "../../lib/browser/router.svelte";
  import { daily } from "../daily/api";
  import { deals } from "../deals/api";
  import SeatFields, { readSeats } from "./SeatFields.svelte";

  let { kind }: { kind: Kind } = $props();
  const ui = $derived(uiOf(kind));
  const starting = new Action();
  const isForOne = $derived(KINDS_FOR_ONE.includes(kind));
  let isLively = $state(false);
  let accountsOnly = $state(false);

  function start(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const seats = ui.bots && readSeats(form);
    void starting.run(() =>
      startGame({ kind, options: ui.readOptions(form), seats, rated: readRated(form) }),
    );
  }

  const openDeal = (find: () => Promise<SharedDeal>) =>
    starting.run(async () => router.go(dealAddress((await find()).id)));

  function makeLink(form: HTMLFormElement) {
    const chosen = Object.entries(ui.readOptions(new FormData(form)));
    const options = Object.fromEntries(
      chosen.filter(([name]) => isLively || !ui.livelyOptions?.includes(name)),
    );
    void openDeal(() =>
      session.asPlayer(() => deals.add({ kind, options, accounts_only: accountsOnly })),
    );
  }
</script>

<article class="panel stack space-2" aria-labelledby="{kind}-title">
  <div class="table picture" aria-hidden="true"><ui.Picture /></div>
  <h2 id="{kind}-title">{ui.title}</h2>
  <p class="soft">{ui.tagline}</p>
  <div class="row">
    <button class="button primary" form="{kind}-options" aria-label="Play {ui.title}">Play</button>
    {#if ui.isForCrowd && !isForOne}<a class="button" href="/join">Join with a PIN</a>{/if}
    {#if isForOne}
      <button class="button" onclick={() => openDeal(() => daily.deal(kind))}>
        Today's deal
      </button>
      {#if ui.isForCrowd}<a class="button" href={liveAddress({ kind })}>Host a room</a>{/if}
    {/if}
  </div>
  <div class="help"><HowToPlay {kind} /></div>
  <form id="{kind}-options" novalidate onsubmit={start}>
    <details>
      <summary>Options</summary>
      <div class="stack space-3">
        {#if ui.bots}<SeatFields bots={ui.bots} seating={ui.seating} />{/if}<ui.Fields />
        {#if isForOne}
          <div class="row group">
            <button
              type="button"
              class="button"
              onclick={(event) => makeLink(event.currentTarget.form!)}
            >
              Make a link for a group
            </button>
            <Checkbox label="Accounts only" bind:checked={accountsOnly} />
            {#if ui.livelyOptions}
              <Checkbox label="With the timer and effects" bind:checked={isLively} />
            {/if}
          </div>
        {/if}
      </div>
    </details>
    <ErrorMessage
      text={starting.refusal}
      {@attach (line: HTMLElement) => {
        if (starting.refusal) line.scrollIntoView({ block: "nearest" });
      }}
    />
  </form>
</article>

<style>
  article {
    padding: var(--space-4) var(--space-4) var(--space-2);
  }

  .picture {
    display: grid;
    place-content: center;
    height: 10rem;
    margin-bottom: var(--space-1);
    padding: 0;
    border-radius: 0.75rem;
  }

  .primary {
    min-width: 7.5rem;
  }

  /* Shares a line with the summary of the options, which open to the card's full width. */
  .help {
    z-index: 1;
    grid-area: 5 / 1;
    place-self: start end;
  }

  form {
    grid-area: 5 / 1;
  }

  summary {
    padding: var(--space-3) 0;
  }

  .group {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  details[open] {
    padding-bottom: var(--space-2);
  }
</style>
