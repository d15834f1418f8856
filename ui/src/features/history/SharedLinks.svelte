<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { uiOf } from "../../games/registry";
  import { dealAddress } from "../../lib/browser/router.svelte";
  import { momentOf } from "../../lib/text/dates";
  import { deals } from "../deals/api";

  const made = createQuery(deals.madeQuery);
</script>

{#if made.data?.deals.length}
  <section class="panel stack" aria-labelledby="shared-links">
    <h2 id="shared-links">Links you shared</h2>
    <ul class="plain-list stack space-3">
      {#each made.data.deals as deal (deal.id)}
        <li class="row">
          <a href={dealAddress(deal.id)}>{uiOf(deal.kind).title}</a>
          <span>Players: {deal.players}</span>
          <time class="soft">{momentOf(deal.created_at)}</time>
        </li>
      {/each}
    </ul>
  </section>
{:else if made.error}
  <ErrorMessage text={made.error.message} />
{/if}
