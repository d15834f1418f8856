<script lang="ts">
  import { uiOf } from "../games/registry";
  import type { Kind } from "../games/screen";
  import { startGame } from "../lib/session.svelte";
  import { Task } from "../lib/task.svelte";
  import HowToPlay from "./HowToPlay.svelte";
  import SeatFields, { readSeats } from "./seats/SeatFields.svelte";

  let { kind }: { kind: Kind } = $props();
  const ui = $derived(uiOf(kind));
  const starting = new Task();

  function start(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const seats = ui.bots && readSeats(form);
    void starting.run(() => startGame({ kind, options: ui.readOptions(form), seats }));
  }
</script>

<article class="panel stack" aria-labelledby="{kind}-title" style:--space="0.625rem">
  <div class="table picture" aria-hidden="true"><ui.Picture /></div>
  <h2 id="{kind}-title">{ui.title}</h2>
  <p class="soft">{ui.tagline}</p>
  <div class="row">
    <button class="button primary" form="{kind}-options" aria-label="Play {ui.title}">Play</button>
    <HowToPlay {kind} />
  </div>
  <form id="{kind}-options" novalidate onsubmit={start}>
    <details>
      <summary>Options</summary>
      <div class="stack" style:--space="0.75rem">
        {#if ui.bots}<SeatFields bots={ui.bots} />{/if}<ui.Fields />
      </div>
    </details>
    <p
      class="refusal"
      role="alert"
      {@attach (line) => {
        if (starting.refusal) line.scrollIntoView({ block: "nearest" });
      }}
    >
      {starting.refusal}
    </p>
  </form>
</article>

<style>
  article {
    padding: 1rem 1rem 0.625rem;
  }

  .picture {
    display: grid;
    place-content: center;
    height: 10rem;
    margin-bottom: 0.375rem;
    padding: 0;
    border-radius: 0.75rem;
  }

  .primary {
    min-width: 7.5rem;
  }

  details[open] {
    padding-bottom: 0.5rem;
  }
</style>
