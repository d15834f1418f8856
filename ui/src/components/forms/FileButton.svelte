<script lang="ts">
  type Props = { label: string; accept?: string; onfile: (file: File) => unknown };
  let { label, accept, onfile }: Props = $props();
  let input: HTMLInputElement;

  async function take() {
    const file = input.files?.[0];
    if (file) await onfile(file);
    // Choosing the same file again, once it is mended, must count as a change.
    if (input) input.value = "";
  }
</script>

<button type="button" class="button" onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" {accept} hidden onchange={take} />
