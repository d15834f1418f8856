<script lang="ts">
  import LettersField from "../letters/LettersField.svelte";
  import WordsField from "../WordsField.svelte";
</script>

<WordsField withDecks />
<LettersField />
