<!-- @component The games at an API path, newest first. Its filters live in the address. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../../api/client";
  import type { GameSummary, HistoryPage } from "../../api/schema";
  import ListEnd from "../../components/ListEnd.svelte";
  import { KINDS, uiOf } from "../../games/registry";
  import { Listing } from "../../lib/listing.svelte";
  import GameRow from "./GameRow.svelte";
  import { OUTCOMES, withQuery } from "./filters";

  let { path }: { path: string } = $props();
  const asked = (name: string, known: string[]) =>
    known.find((value) => value === new URLSearchParams(location.search).get(name)) ?? "";
  let kind = $state(asked("kind", KINDS));
  let outcome = $state(asked("outcome", Object.keys(OUTCOMES)));

  const listing = new Listing<GameSummary, string>();
  const games = $derived(listing.items ?? []);

  $effect(() => {
    history.replaceState(null, "", withQuery(location.href, { kind, outcome }));
    const filtered = withQuery(path, { kind, outcome });
    untrack(() =>
      listing.show(async (cursor) => {
        const page = await request<HistoryPage>(withQuery(filtered, { cursor: cursor ?? "" }));
        return { items: page.games, next: page.next };
      }),
    );
  });
</script>

<div class="stack">
  <div class="filters">
    <label class="field">
      Game
      <select bind:value={kind}>
        <option value="">All games</option>
        {#each KINDS as value}<option {value}>{uiOf(value).title}</option>{/each}
      </select>
    </label>
    <label class="field">
      Result
      <select bind:value={outcome}>
        <option value="">Any result</option>
        {#each Object.entries(OUTCOMES) as [value, name]}<option {value}>{name}</option>{/each}
      </select>
    </label>
  </div>
  {#if games.length}
    <ul class="plain-list" aria-label="Games">
      {#each games as game (game.id)}<GameRow {game} others={path.startsWith("/admin")} />{/each}
    </ul>
  {/if}
  <ListEnd {listing} empty={kind || outcome ? "No games match." : "No games yet."} />
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 13rem));
    gap: 0.625rem;
  }
</style>
