<script lang="ts">
  import LettersField from "../shared/letters/LettersField.svelte";
  import WordsField from "../shared/WordsField.svelte";
</script>

<WordsField withDecks />
<LettersField />
