<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Loading from "../../../components/states/Loading.svelte";
  import Notice from "../../../components/states/Notice.svelte";
  import { assignments } from "../api";
  import EditForm from "./EditForm.svelte";

  let { id, assignment }: { id: string; assignment: string } = $props();
  const loaded = createQuery(() => assignments.pageQuery(id, assignment));
</script>

<svelte:head><title>Edit homework · Wordhall</title></svelte:head>

{#if loaded.data}
  <EditForm assignment={loaded.data} />
{:else if loaded.error}
  <Notice title="No homework to show" text={loaded.error.message} />
{:else}
  <Loading />
{/if}
