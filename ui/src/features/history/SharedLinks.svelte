<script lang="ts">
  import { api, messageOf } from "../../api/client";
  import { uiOf } from "../../games/registry";
  import { momentOf } from "../../lib/text/dates";
  import { dealAddress } from "../../lib/browser/router.svelte";
</script>

{#await api.myDeals() then { deals }}
  {#if deals.length}
    <section class="panel stack" aria-labelledby="shared-links">
      <h2 id="shared-links">Links you shared</h2>
      <ul class="plain-list stack" style:--space="0.75rem">
        {#each deals as deal (deal.id)}
          <li class="row">
            <a href={dealAddress(deal.id)}>{uiOf(deal.kind).title}</a>
            <span>Players: {deal.players}</span>
            <time class="soft">{momentOf(deal.created_at)}</time>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{:catch error}
  <p class="refusal">{messageOf(error)}</p>
{/await}
