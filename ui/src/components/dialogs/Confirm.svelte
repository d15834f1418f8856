<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import ChoiceDialog from "./ChoiceDialog.svelte";

  type Props = {
    title?: string;
    /** What goes, as text or as the children. */
    text?: string;
    children?: Snippet;
    yes: string;
    onanswer: (isConfirmed: boolean) => void;
  };
  let { title = "Are you sure?", text, children: explanation, yes, onanswer }: Props = $props();
</script>

<ChoiceDialog {title} onanswer={(answer) => onanswer(!!answer)}>
  {#snippet children(choose)}
    <p>{text}{@render explanation?.()}</p>
    <button class="button primary" onclick={() => choose("yes")}>{yes}</button>
  {/snippet}
</ChoiceDialog>
