<!-- @component A whole page that says why there is nothing to play. -->
<script lang="ts">
  import Tile from "./Tile.svelte";

  let { title, text }: { title: string; text: string } = $props();
</script>

<svelte:head><title>{title} · Wordhall</title></svelte:head>

<section class="stack centred">
  <div class="row centred"><Tile letter="?" /></div>
  <h1>{title}</h1>
  <p class="soft">{text}</p>
  <p><a class="button primary" href="/">See the games</a></p>
</section>

<style>
  section {
    padding: 12vh 0;
  }
</style>
