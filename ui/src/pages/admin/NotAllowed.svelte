<script lang="ts">
  import Tile from "../../components/Tile.svelte";
  import { accountAddress, router } from "../../lib/router.svelte";
</script>

<svelte:head><title>Not allowed · Wordhall</title></svelte:head>

<section class="stack centred">
  <div class="row centred"><Tile letter="!" /></div>
  <h1>Not allowed</h1>
  <p class="soft">These pages are for the site's administrators.</p>
  <div class="row centred">
    <a class="button primary" href={accountAddress(router.path)}>Sign in as one</a>
    <a class="button" href="/">See the games</a>
  </div>
</section>

<style>
  section {
    padding: 12vh 0;
  }
</style>
