<!-- @component A new score sheet or, given a game's `id`, its saved one. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Loading from "../../../components/states/Loading.svelte";
  import Notice from "../../../components/states/Notice.svelte";
  import { scoreSheets } from "../api";
  import { EMPTY_SHEET, type Entered } from "./draft.svelte";
  import SheetEditor from "./SheetEditor.svelte";

  let { id }: { id?: string } = $props();
  const saved = createQuery(() => ({ ...scoreSheets.savedQuery(id ?? ""), enabled: !!id }));
</script>

<svelte:head><title>Score sheet · Wordhall</title></svelte:head>

{#if !id}
  <SheetEditor saved={EMPTY_SHEET} />
{:else if saved.data}
  {#key saved.data}<SheetEditor {id} saved={saved.data as Entered} />{/key}
{:else if saved.error}
  <Notice title="No score sheet" text={saved.error.message} />
{:else}
  <Loading />
{/if}
