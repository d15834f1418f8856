<!-- @component Leads to a word's page, which says what it means and whether it may be played. -->
<script lang="ts">
  import Field from "../../components/forms/Field.svelte";
  import Form from "../../components/forms/Form.svelte";
  import Icon from "../../components/graphics/Icon.svelte";
  import { router, wordAddress } from "../../lib/browser/router.svelte";

  let text = $state("");

  function search() {
    if (text.trim()) router.go(wordAddress(text.trim(), { words: router.query.get("words") }));
  }
</script>

<Form role="search" onsend={search}>
  <div>
    <Field
      label="What does it mean? Is it a word?"
      type="search"
      placeholder="食べました, mice"
      maxlength={64}
      autocapitalize="none"
      autocomplete="off"
      bind:value={text}
    />
    <button class="button primary" aria-label="Look it up"><Icon name="search" /></button>
  </div>
</Form>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 30rem) max-content;
    gap: var(--space-2);
    align-items: end;
  }
</style>
