<script module lang="ts">
  export const readRated = (form: FormData) => !form.has("unrated");
</script>

<script lang="ts">
  import Checkbox from "../../components/forms/Checkbox.svelte";

  let isRated = $state(true);
</script>

<Checkbox label="Rated, if both have accounts" bind:checked={isRated} />
{#if !isRated}<input type="hidden" name="unrated" />{/if}
