<!-- @component A part of the big screen, in type as large as fits. Nobody is at a projector's
keyboard, so what is still too long turns its own pages. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";

  const [PHONE_WIDTH, TURN_MS, TURN_SHARE] = [800, 8000, 0.85];
  // The size of type, as shares of the window's width.
  const [LARGEST, SMALLEST] = [0.025, 0.011];

  /** It is fitted again whenever what it `shows` changes. */
  let { label, shows, children }: { label: string; shows: unknown; children: Snippet } = $props();

  function fit(pane: HTMLElement) {
    const [width] = [innerWidth.current!, innerHeight.current, shows];
    pane.style.fontSize = "";
    for (let size = LARGEST * width; width >= PHONE_WIDTH && size >= SMALLEST * width; size--) {
      pane.style.fontSize = `${size}px`;
      if (pane.scrollHeight <= pane.clientHeight) break;
    }
  }

  function turnPages(pane: HTMLElement) {
    const turning = setInterval(() => {
      const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
      pane.scrollTo(0, isAtEnd ? 0 : pane.scrollTop + TURN_SHARE * pane.clientHeight);
    }, TURN_MS);
    return () => clearInterval(turning);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="stack" role="group" aria-label={label} tabindex="0" {@attach fit} {@attach turnPages}>
  {@render children()}
</div>

<style>
  div {
    --space: 0.4em;
    min-height: 0;
    overflow-y: auto;
  }

  div :global(.label) {
    font-size: 0.65em;
  }

  div :global(.figure) {
    font-size: 1.8em;
  }

  div :global(.ranking :is(th, td)) {
    padding-block: 0.15em;
  }
</style>
