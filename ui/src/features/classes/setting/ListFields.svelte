<!-- @component One list of words, and who gets it. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import type { ListedClass } from "../../../api/schema";
  import Checkbox from "../../../components/forms/Checkbox.svelte";
  import Field from "../../../components/forms/Field.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import { decks } from "../../words/api";
  import DeckSelect from "../../words/choice/DeckSelect.svelte";
  import PartSelect from "../../words/choice/PartSelect.svelte";
  import PastedWords from "./PastedWords.svelte";
  import type { List } from "./plan";
  import PupilChoice from "./PupilChoice.svelte";

  type Props = { list: List; taught: ListedClass[]; onread: (isSpelling: boolean) => void };
  let { list = $bindable(), taught, onread }: Props = $props();

  const page = createQuery(() => ({ ...decks.pageQuery(list.deck), enabled: !list.isPasted }));

  $effect(() => void (list.isPasted || onread(!!page.data?.has_spellings)));

  function tick(id: string, on: boolean) {
    if (on) list.classes[id] = null;
    else delete list.classes[id];
  }
</script>

<div class="columns-that-fit" style:--column="14rem">
  <Select
    label="From"
    bind:value={list.isPasted}
    options={[
      [true, "A list that I paste"],
      [false, "A deck"],
    ]}
  />
  {#if !list.isPasted}
    <DeckSelect bind:deck={() => list.deck, (to) => ([list.deck, list.part] = [to, ""])} />
    <PartSelect deck={list.deck} bind:part={list.part} />
  {/if}
  <Field label="Title, if you like" maxlength={100} bind:value={list.title} />
</div>
{#if list.isPasted}<PastedWords bind:list {onread} />{/if}
<fieldset class="row">
  <legend class="label">For these classes</legend>
  {#each taught as { id, title } (id)}
    <Checkbox label={title} bind:checked={() => id in list.classes, (on) => tick(id, on)} />
  {/each}
</fieldset>
<div class="columns-that-fit" style:--column="11rem">
  {#each taught.filter(({ id }) => id in list.classes) as { id, title } (id)}
    <PupilChoice {id} label="Who in {title}" bind:chosen={list.classes[id]} />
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
