<!-- @component One word's answers so far, and the ways to set it aside or start it again. -->
<script lang="ts">
  import type { CardChange, StudiedItem } from "../../api/schema";
  import { isConfirmed } from "../../components/dialogs/confirmation";
  import { dayOf } from "../../lib/text/dates";
  import OwnNote from "./OwnNote.svelte";

  type Props = {
    studied: StudiedItem;
    onchange: (action: CardChange["action"]) => void;
    onnote: (text: string) => Promise<unknown>;
  };
  let { studied, onchange, onnote }: Props = $props();
  const { cards, log } = $derived(studied);
  const answers = $derived(log.filter(({ action }) => ["recalled", "imported"].includes(action)));
  const isAside = $derived(cards.some((card) => card.is_aside));
  const due = $derived(Math.min(...cards.map((card) => card.due ?? 0)));

  async function reset() {
    const question = "Forget this word's schedule, and learn it as new?";
    if (await isConfirmed(question, "Start it afresh")) onchange("reset");
  }
</script>

<div class="stack space-2">
  {#if !cards.length}
    <p class="soft">You have not met this word yet.</p>
    <p>
      <button type="button" class="button" onclick={() => onchange("added")}>Learn it next</button>
    </p>
  {:else}
    <p class="soft">
      {#if isAside}Set aside.{:else if due > Date.now() / 1000}Next review: {dayOf(due)}.{:else}Due
        now.{/if}
    </p>
    <ol class="plain-list" aria-label="Answers">
      {#each answers.slice(-20) as { at, rating = 0, text }}
        <li>
          {dayOf(at)}: <strong>{rating > 1 ? "Right" : "Missed"}</strong>
          {#if text && rating < 2}“{text}”{/if}
        </li>
      {/each}
    </ol>
    <OwnNote note={studied.note} onsave={onnote} />
    <div class="row">
      <button
        type="button"
        class="button"
        onclick={() => onchange(isAside ? "resumed" : "set_aside")}
      >
        {isAside ? "Study it again" : "Set aside"}
      </button>
      <button type="button" class="button" onclick={reset}> Start it afresh </button>
    </div>
  {/if}
</div>
