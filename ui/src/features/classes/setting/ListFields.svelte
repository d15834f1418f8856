<!-- @component One list of words, and who gets it. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import type { ListedClass } from "../../../api/schema";
  import Field from "../../../components/forms/Field.svelte";
  import Select from "../../../components/forms/Select.svelte";
  import { decks } from "../../words/api";
  import DeckSelect from "../../words/choice/DeckSelect.svelte";
  import PartSelect from "../../words/choice/PartSelect.svelte";
  import ClassChoice from "./ClassChoice.svelte";
  import PastedWords from "./PastedWords.svelte";
  import type { List } from "./plan";

  type Props = { list: List; taught: ListedClass[]; onread: (isSpelling: boolean) => void };
  let { list = $bindable(), taught, onread }: Props = $props();

  const page = createQuery(() => ({ ...decks.pageQuery(list.deck), enabled: !list.isPasted }));

  $effect(() => void (list.isPasted || onread(!!page.data?.has_spellings)));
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
<ClassChoice bind:classes={list.classes} {taught} />
