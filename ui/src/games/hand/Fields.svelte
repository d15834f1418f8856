<script lang="ts">
  import { upTo } from "../../lib/numbers";
  import LettersField from "../shared/letters/LettersField.svelte";
  import WordsField from "../shared/WordsField.svelte";

  const sizes = upTo(2, 30);
</script>

<WordsField withDecks />
<label class="field">
  <span>Hand size</span>
  <select name="size">
    <option value="">The usual</option>
    {#each sizes as size}<option value={size}>{size} letters</option>{/each}
  </select>
</label>
<LettersField />
