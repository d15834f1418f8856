<!-- @component What follows a list: why it is empty, or the way to more of it. -->
<script lang="ts">
  import type { CreateInfiniteQueryResult, CreateQueryResult } from "@tanstack/svelte-query";
  import Empty from "./Empty.svelte";
  import ErrorMessage from "./ErrorMessage.svelte";

  type Props = {
    query: CreateQueryResult | CreateInfiniteQueryResult;
    count: number;
    empty: string;
  };
  let { query, count, empty }: Props = $props();

  const paged = $derived("hasNextPage" in query ? query : undefined);
  const more = () => paged!.fetchNextPage({ cancelRefetch: false });
</script>

{#if query.error}
  <div class="row">
    <ErrorMessage text={query.error.message} />
    <button class="button" onclick={() => (paged?.isFetchNextPageError ? more() : query.refetch())}>
      Try again
    </button>
  </div>
{:else if !count}
  <Empty>{query.data ? empty : "Loading…"}</Empty>
{:else if paged?.hasNextPage}
  <p><button class="button" onclick={more}>Show more</button></p>
{/if}
