<!-- @component A dialog that gives its answer once it has closed, when the focus is back in place.
Any plain button in it closes it; one that calls `choose` first sets the answer. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";

  type Props = {
    title: string;
    onanswer: (answer?: string) => void;
    children: Snippet<[choose: (answer: string) => void]>;
  };
  let { title, onanswer, children }: Props = $props();
  let answer: string | undefined;
</script>

<Dialog {title} onclose={() => onanswer(answer)}>
  {@render children((chosen) => (answer = chosen))}
</Dialog>
