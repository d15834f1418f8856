<!-- @component A menu of word lists, where there is more than the site's own. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { lists } from "../api";
  import VocabularyOptions from "./VocabularyOptions.svelte";

  let { value, onchoose }: { value: string; onchoose: (name: string) => void } = $props();

  const listed = createQuery(lists.allQuery);
</script>

{#if listed.data?.lists.length}
  <label class="field">
    <span>Judge the words by</span>
    <select {value} onchange={(event) => onchoose(event.currentTarget.value)}>
      <option value="">The site's word list</option>
      <VocabularyOptions label="Word lists" entries={listed.data.lists} />
    </select>
  </label>
{:else if listed.error}
  <p class="soft">{listed.error.message}</p>
{/if}

<style>
  label {
    width: min(100%, 22rem);
  }
</style>
