<script lang="ts">
  let { lexicon }: { lexicon: string | null } = $props();
</script>

{#if lexicon}
  <p class="panel">
    This names the lexicon {lexicon}, which the site does not have, so it is judged by another list.
    <a href="/words/import">Import your own copy</a>, and choose it here when you analyse.
  </p>
{/if}
