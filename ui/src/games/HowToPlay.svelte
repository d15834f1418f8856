<script lang="ts">
  import Dialog from "../components/dialogs/Dialog.svelte";
  import Icon from "../components/graphics/Icon.svelte";
  import { uiOf } from "./registry";

  let { kind }: { kind: string } = $props();
  const ui = $derived(uiOf(kind));
  let open = $state(false);
</script>

<button class="button quiet" onclick={() => (open = true)}><Icon name="help" />How to play</button>
{#if open}
  <Dialog title="How to play {ui.title}" onclose={() => (open = false)}><ui.Help /></Dialog>
{/if}
