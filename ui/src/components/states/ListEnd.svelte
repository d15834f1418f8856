<!-- @component What follows a list: why it is empty, or the way to more of it. -->
<script lang="ts" generics="Item, Cursor">
  import type { Listing } from "../../api/listing.svelte";

  let { listing, empty }: { listing: Listing<Item, Cursor>; empty: string } = $props();
</script>

{#if listing.failure}
  <div class="row">
    <p class="refusal" role="alert">{listing.failure}</p>
    <button class="button" onclick={listing.retry}>Try again</button>
  </div>
{:else if !listing.items?.length}
  <p class="soft" role="status">{listing.items ? empty : "Loading…"}</p>
{:else if listing.next !== null}
  <p><button class="button" onclick={listing.more}>Show more</button></p>
{/if}
