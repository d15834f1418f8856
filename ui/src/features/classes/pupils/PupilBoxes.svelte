<!-- @component A box to tick for each of a class's pupils. -->
<script lang="ts">
  import type { Member } from "../../../api/schema";
  import Checkbox from "../../../components/forms/Checkbox.svelte";

  let { pupils, chosen = $bindable() }: { pupils: Member[]; chosen: string[] } = $props();

  function tick(id: string, on: boolean) {
    chosen = on ? [...chosen, id] : chosen.filter((each) => each !== id);
  }
</script>

<div class="columns-that-fit space-half" style:--column="11rem" role="group" aria-label="Pupils">
  {#each pupils as { id, name } (id)}
    <Checkbox label={name} bind:checked={() => chosen.includes(id), (on) => tick(id, on)} />
  {/each}
</div>
