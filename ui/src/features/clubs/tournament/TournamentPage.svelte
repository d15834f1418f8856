<script lang="ts">
  import { withQuery } from "../../../lib/browser/query-string";
  import { clubAddress, router, tournamentAddress } from "../../../lib/browser/router.svelte";
  import { SYSTEMS } from "../systems";
  import Following from "./Following.svelte";
  import NextRound from "./NextRound.svelte";
  import OwnGames from "./OwnGames.svelte";
  import Players from "./Players.svelte";
  import Rounds from "./Rounds.svelte";
  import Settings from "./Settings.svelte";
  import Standings from "./Standings.svelte";
  import Winners from "./Winners.svelte";

  let { id }: { id: string } = $props();
  const view = $derived(router.query.get("view") ?? "");
  const key = $derived(router.query.get("key"));
  const tabs = $derived([
    ["", "Games"],
    ["standings", "Standings"],
    ["players", "Players"],
    ["settings", "More"],
  ]);
</script>

<Following {id}>
  {#snippet children(tournament)}
    {const { page } = $derived(tournament)}
    <div class="stack space-3">
      <div class="row heading">
        <div>
          <h1><bdi>{page.title}</bdi></h1>
          <p class="soft">
            {#if page.you}<a href={clubAddress(page.club_id)}>
                {page.club_title}
              </a>{:else}{page.club_title}{/if}
            · {SYSTEMS[page.pairing].name}
            {#if !page.rated}· Not rated{/if}
          </p>
        </div>
        <nav class="row tabs not-printed" aria-label="Tournament">
          {#each tabs.slice(0, page.directs ? 4 : 2) as [part, name] (part)}
            <a
              href={withQuery(tournamentAddress(id), { view: part || undefined, key })}
              aria-current={view === part ? "page" : undefined}
            >
              {name}
            </a>
          {/each}
        </nav>
      </div>
      {#if view === "players" && page.directs}
        <Players {tournament} />
      {:else if view === "settings" && page.directs}
        <Settings {tournament} />
      {:else}
        {#if page.finished}<Winners {tournament} />{/if}
        {#if view === "standings"}
          <Standings {tournament} />
        {:else}
          <OwnGames {tournament} />
          <div class="columns-that-fit" style:--column="26rem">
            <div class="stack">
              {#if page.directs && !page.finished}<NextRound {tournament} />{/if}
              <Rounds {tournament} />
            </div>
            <Standings {tournament} />
          </div>
        {/if}
        <p class="row not-printed">
          <a class="button" href={withQuery(`${tournamentAddress(id)}/wall`, { key: page.key })}>
            Show on a big screen
          </a>
          <button class="button quiet" onclick={() => print()}>Print</button>
        </p>
      {/if}
    </div>
  {/snippet}
</Following>

<style>
  h1 {
    overflow-wrap: anywhere;
  }

  .columns-that-fit {
    align-items: start;
  }
</style>
