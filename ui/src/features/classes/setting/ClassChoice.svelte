<!-- @component Which classes get a piece of work, and who in each: null for all the class. -->
<script lang="ts">
  import type { ListedClass } from "../../../api/schema";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import PupilChoice from "./PupilChoice.svelte";

  type Props = { classes: Record<string, string[] | null>; taught: ListedClass[] };
  let { classes = $bindable(), taught }: Props = $props();

  function tick(id: string, on: boolean) {
    if (on) classes[id] = null;
    else delete classes[id];
  }
</script>

<fieldset class="row">
  <legend class="label">For these classes</legend>
  {#each taught as { id, title } (id)}
    <Checkbox label={title} bind:checked={() => id in classes, (on) => tick(id, on)} />
  {/each}
</fieldset>
<div class="columns-that-fit" style:--column="11rem">
  {#each taught.filter(({ id }) => id in classes) as { id, title } (id)}
    <PupilChoice {id} label="Who in {title}" bind:chosen={classes[id]} />
  {/each}
</div>

<style>
  fieldset {
    column-gap: var(--space-5);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0;
  }
</style>
