<!-- @component An assignment's own words, and the rest of its deck's, to tick. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import { decks } from "../../words/api";
  import { keptName } from "../../words/kinds";

  type Props = {
    id: string;
    deck: string;
    chosen: string[];
    onread: (isSpelling: boolean) => void;
  };
  let { id, deck, chosen = $bindable(), onread }: Props = $props();
  const own = createQuery(() => decks.wholeQuery(keptName(id)));
  // The deck may have been deleted.
  const whole = createQuery(() => decks.wholeQuery(deck));
  const rows = $derived.by(() => {
    const kept = own.data?.rows ?? [];
    const ids = new Set(kept.map((row) => row.id));
    return [...kept, ...(whole.data?.rows.filter((row) => !ids.has(row.id)) ?? [])];
  });

  $effect(() => onread(!!own.data?.has_spellings));

  function tick(item: string, on: boolean) {
    chosen = on ? [...chosen, item] : chosen.filter((each) => each !== item);
  }
</script>

<details>
  <summary>Words ({chosen.length})</summary>
  <div class="columns-that-fit space-half" style:--column="14rem">
    {#each rows as { id, cue, response } (id)}
      <Checkbox
        label={response ? `${cue} = ${response}` : cue}
        bind:checked={() => chosen.includes(id), (on) => tick(id, on)}
      />
    {/each}
  </div>
</details>
