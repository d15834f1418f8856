<!-- @component A form that the app sends, and not the browser. -->
<script lang="ts">
  import type { HTMLFormAttributes } from "svelte/elements";

  type Props = HTMLFormAttributes & { onsend: (form: HTMLFormElement) => unknown };
  let { onsend, children, ...form }: Props = $props();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    onsend(event.currentTarget);
  }
</script>

<form {...form} {onsubmit}>{@render children?.()}</form>
