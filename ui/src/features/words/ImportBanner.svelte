<!-- @component Says that the games take anyone's words, and leads there. -->
<script lang="ts">
  import { IMPORT_ADDRESS } from "./kinds";
  import TileWord from "./TileWord.svelte";
</script>

<section class="table row centred" aria-labelledby="bring">
  <TileWord letters={["A", "Ñ", "Ö", "Ż", "あ"]} />
  <div class="stack space-2">
    <h2 id="bring">Bring your own words</h2>
    <p class="soft">
      A spreadsheet, an Anki deck or a pasted list, in any language, becomes a game in a minute.
    </p>
    <p><a class="button primary" href={IMPORT_ADDRESS}>Add your words</a></p>
  </div>
</section>

<style>
  section {
    gap: var(--space-3) var(--space-12);
    padding-block: clamp(var(--space-6), 4vw, var(--space-8));
  }

  .stack {
    flex: 0 1 24rem;
  }
</style>
