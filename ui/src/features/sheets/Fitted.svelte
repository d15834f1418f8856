<!-- @component A phrase as large as a box of so many `ems` across allows. -->
<script lang="ts">
  import type { Phrase } from "../../api/schema";
  import { emsFor } from "../../lib/text/fitting";
  import Printed from "./Printed.svelte";

  let { phrase, ems, largest }: { phrase: Phrase; ems: number; largest: number } = $props();
  const { text, reading, picture } = $derived(phrase);
  const all = $derived(`${text} ${reading ?? ""}`);
  // A box is about square, so more text takes more lines.
  const lines = $derived(Math.max(2, Math.sqrt(all.length) / (picture ? 2.5 : 1.3)));
  const size = $derived(Math.min(largest, ems / emsFor([text], lines)));
</script>

<div style:font-size="{size}em" style:--picture="{((text ? 0.45 : 0.9) * ems) / size}em">
  <Printed {phrase} />
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
