<!-- @component A menu of word lists, where there is more than the site's own. -->
<script lang="ts">
  import { messageOf } from "../../../api/client";
  import { listLists } from "../api";
  import VocabularyOptions from "./VocabularyOptions.svelte";

  let { value, onchoose }: { value: string; onchoose: (name: string) => void } = $props();
</script>

{#await listLists() then lists}
  {#if lists.length}
    <label class="field">
      <span>Judge the words by</span>
      <select {value} onchange={(event) => onchoose(event.currentTarget.value)}>
        <option value="">The site's word list</option>
        <VocabularyOptions label="Word lists" entries={lists} />
      </select>
    </label>
  {/if}
{:catch error}
  <p class="soft">{messageOf(error)}</p>
{/await}

<style>
  label {
    width: min(100%, 22rem);
  }
</style>
