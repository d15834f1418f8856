<!-- @component The games at an API path, newest first. Its filters live in the address. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { KINDS, uiOf } from "../../games/registry";
  import GameRow from "./GameRow.svelte";
  import { Listing, withQuery } from "./listing.svelte";

  const OUTCOMES = {
    won: "Won, or optimal",
    finished: "Below the optimum",
    lost: "Lost",
    tied: "Tied",
    playing: "In play",
  };

  let { path }: { path: string } = $props();
  const asked = (name: string, known: string[]) =>
    known.find((value) => value === new URLSearchParams(location.search).get(name)) ?? "";
  let kind = $state(asked("kind", KINDS));
  let outcome = $state(asked("outcome", Object.keys(OUTCOMES)));

  // Each choice of filters has its own listing, so a slow answer cannot land in another's.
  const listing = $derived(new Listing(withQuery(path, { kind, outcome })));
  const { games, cursor, loading } = $derived(listing);

  $effect(() => {
    history.replaceState(null, "", withQuery(location.href, { kind, outcome }));
    void untrack(listing.more);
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
  <p class="soft centred" role="status">
    {#if loading.refusal}
      {loading.refusal}
    {:else if games.length}
      {games.length}
      {games.length === 1 ? "game" : "games"}{cursor === null ? "" : " so far"}
    {:else if cursor === null}
      {kind || outcome ? "No games match." : "No games yet."}
    {:else}
      Finding the games…
    {/if}
  </p>
  {#if cursor || loading.refusal}
    <p class="centred">
      <button class="button" onclick={listing.more}>
        {loading.refusal ? "Try again" : "More games"}
      </button>
    </p>
  {/if}
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 13rem));
    gap: 0.625rem;
  }
</style>
