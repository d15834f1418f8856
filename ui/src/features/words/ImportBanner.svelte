<!-- @component Says that the games take anyone's words, and leads there. -->
<script lang="ts">
  import { IMPORT_ADDRESS } from "./kinds";
  import TileWord from "./TileWord.svelte";
</script>

<section class="table row centred" aria-labelledby="bring">
  <TileWord letters={["A", "Ñ", "Ö", "Ż", "あ"]} />
  <div class="stack" style:--space="0.625rem">
    <h2 id="bring">Bring your own words</h2>
    <p class="soft">
      A spreadsheet, an Anki deck or a pasted list, in any language, becomes a game in a minute.
    </p>
    <p><a class="button primary" href={IMPORT_ADDRESS}>Add your words</a></p>
  </div>
</section>

<style>
  section {
    gap: 0.75rem 3.5rem;
    padding-block: clamp(1.5rem, 4vw, 2.5rem);
  }

  .stack {
    flex: 0 1 24rem;
  }
</style>
