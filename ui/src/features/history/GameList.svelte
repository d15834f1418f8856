<!-- @component The games at an API path, newest first. Its filters live in the address. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { request, withQuery } from "../../api/client";
  import type { GameSummary, HistoryPage } from "../../api/schema";
  import ListEnd from "../../components/states/ListEnd.svelte";
  import Select from "../../components/forms/Select.svelte";
  import { Listing } from "../../api/listing.svelte";
  import { GAME_OPTIONS, OUTCOME_OPTIONS } from "./filters";
  import GameRow from "./GameRow.svelte";

  let { path }: { path: string } = $props();
  const asked = (name: string, known: string[][]) =>
    known.find(([value]) => value === new URLSearchParams(location.search).get(name))?.[0] ?? "";
  let kind = $state(asked("kind", GAME_OPTIONS));
  let outcome = $state(asked("outcome", OUTCOME_OPTIONS));

  const listing = new Listing<GameSummary, string>();
  const games = $derived(listing.items ?? []);

  $effect(() => {
    history.replaceState(
      null,
      "",
      withQuery(location.pathname + location.search, { kind, outcome }),
    );
    const filtered = withQuery(path, { kind, outcome });
    untrack(() =>
      listing.show(async (cursor) => {
        const page = await request<HistoryPage>(withQuery(filtered, { cursor }));
        return { items: page.games, next: page.next };
      }),
    );
  });
</script>

<div class="stack">
  <div class="filters">
    <Select label="Game" bind:value={kind} options={[["", "All games"], ...GAME_OPTIONS]} />
    <Select
      label="Result"
      bind:value={outcome}
      options={[["", "Any result"], ...OUTCOME_OPTIONS]}
    />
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
