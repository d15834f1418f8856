<script lang="ts">
  import { messageOf } from "../../../api/client";
  import { listTileSets, type NamedTiles } from "../../words/api";
  import type { Site } from "../site.svelte";
  import TileSetEditor from "./TileSetEditor.svelte";

  let { site }: { site: Site } = $props();
  let sets = $state.raw<NamedTiles[]>([]);
  let name = $state("en");
  let refusal = $state("");
  const tiles = $derived(sets.find((each) => each.name === name));

  async function reload() {
    try {
      [sets, refusal] = [await listTileSets(), ""];
    } catch (error) {
      refusal = messageOf(error);
    }
  }

  // Another administrator's version of the settings brings their tiles too.
  $effect(() => {
    void site.settings.revision;
    void reload();
  });
</script>

<section class="panel stack" aria-labelledby="tile-sets">
  <h2 id="tile-sets">Tile sets</h2>
  <p class="soft">
    How many there are of each tile, and what it scores. Games in play and past games keep the tiles
    that they began with.
  </p>
  {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
  {#if tiles}
    <label class="field">
      Tile set
      <select bind:value={name}>
        {#each sets as { name, title } (name)}<option value={name}>{title}</option>{/each}
      </select>
    </label>
    {#key name}<TileSetEditor {site} {tiles} {reload} />{/key}
  {:else if !refusal}
    <p class="soft" role="status">Loading…</p>
  {/if}
</section>

<style>
  label {
    max-width: 20rem;
  }
</style>
