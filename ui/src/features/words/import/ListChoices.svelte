<!-- @component A word list as it was read, with the tiles that spell it. -->
<script lang="ts">
  import type { ListPreview, NamedTiles } from "../../../api/schema";
  import { listTileSets } from "../api";
  import Select from "../../../components/forms/Select.svelte";
  import SkippedRows from "../SkippedRows.svelte";
  import WordChips from "../WordChips.svelte";
  import { Listing } from "../../../api/listing.svelte";
  import TileRack from "../TileRack.svelte";
  import { columnOptions } from "./columns";
  import { draft } from "./draft.svelte";
  import FirstFew from "./FirstFew.svelte";
  import { titleOf } from "../../../locales/server";

  const DERIVED = "derived";

  let { preview }: { preview: ListPreview } = $props();
  const tileSets = new Listing<NamedTiles>();
  tileSets.show(async () => ({ items: await listTileSets() }));
  const named = $derived(tileSets.items?.map((set): [string, string] => [set.name, titleOf(set)]));
  const used = $derived(
    named?.some(([name]) => name === preview.tiles.name) ? preview.tiles.name : DERIVED,
  );
</script>

<SkippedRows report={preview} />
{#if preview.columns.length > 1}
  <Select
    label="Column"
    value={draft.choices.column ?? preview.column}
    options={columnOptions(preview.columns)}
    onchoose={(column) => draft.choose({ column })}
  />
{/if}
<FirstFew all={preview.words} few={24} size={preview.size}>
  {#snippet children(words)}<WordChips
      label="First words"
      {words}
      lang={preview.tiles.language}
    />{/snippet}
</FirstFew>
{#if named}
  <Select
    label="Tile set"
    value={draft.choices.tiles ?? used}
    options={[...named, [DERIVED, "Made from these words"]]}
    onchoose={(tiles) => draft.choose({ tiles })}
  />
{:else if tileSets.failure}
  <p class="refusal" role="alert">{tileSets.failure}</p>
{/if}
<TileRack tiles={preview.tiles} />
