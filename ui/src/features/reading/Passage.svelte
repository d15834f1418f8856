<!-- @component A page's text. Tab reaches one of its words, and the arrows lead to the others. -->
<script lang="ts">
  import type { PagePiece, TextPage } from "../../api/schema";
  import { STATES } from "./page";

  type Props = { page: TextPage; chosen: number | null };
  let { page, chosen = $bindable() }: Props = $props();
  const id = $props.id();
  let current = $state(0);
  let passage: HTMLElement;

  const elementOf = (index: number) => passage.querySelector<HTMLElement>(`[data-word="${index}"]`);

  export const focus = () => elementOf(current)?.focus();

  function onkeydown(event: KeyboardEvent, index: number) {
    const onward = getComputedStyle(event.target as Element).direction === "rtl" ? -1 : 1;
    const { length } = page.words;
    const steps = { ArrowRight: onward, ArrowLeft: -onward, Home: -length, End: length };
    if (event.altKey || event.metaKey) return;
    if (event.key in steps) {
      const step = steps[event.key as keyof typeof steps];
      current = Math.max(0, Math.min(index + step, length - 1));
      if (chosen !== null) chosen = current;
      focus();
    } else if (event.key === "Enter" || event.key === " ") chosen = index;
    else return;
    event.preventDefault();
  }

  // The word's panel takes room, which may be where the word was.
  $effect(() => {
    if (chosen !== null) elementOf(chosen)?.scrollIntoView({ block: "nearest" });
  });
</script>

{#snippet written({ runs }: PagePiece)}
  {#each runs as { text, ruby }}{#if ruby}<ruby>
        {text}<rt>{ruby}</rt>
      </ruby>{:else}{text}{/if}{/each}
{/snippet}

<p class="row legend soft">
  {#each Object.entries(STATES) as [state, name] (state)}
    <span id="{id}-{state}" class={state}>{name}</span>
  {/each}
</p>
<div class="passage" lang={page.language} bind:this={passage}>
  {#each page.paragraphs as sentences}
    <p dir="auto">
      {#each sentences.flat() as piece}
        {#if piece.word === null}
          {@render written(piece)}
        {:else}
          {const index = $derived(piece.word)}
          <span
            role="button"
            class={[page.words[index].state, { chosen: index === chosen }]}
            tabindex={index === current ? 0 : -1}
            aria-describedby="{id}-{page.words[index].state}"
            data-word={index}
            onclick={() => (chosen = current = index)}
            onkeydown={(event) => onkeydown(event, index)}
          >
            {@render written(piece)}
          </span>
        {/if}
      {/each}
    </p>
  {/each}
</div>

<style>
  .legend {
    gap: var(--space-4);
    font-size: var(--type-xs);
  }

  .passage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    font-size: var(--type-l);
    line-height: 2;
  }

  span {
    border-radius: 0.2em;
    scroll-margin: var(--space-4);
  }

  [role="button"] {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  /* Where no space parts two words, a gap in their marks does. */
  :is(:lang(ja), :lang(zh), :lang(th))[role="button"] {
    margin-inline: 0.04em;
  }

  .unmet {
    border-bottom: 2px solid var(--accent);
    background: var(--accent-wash);
  }

  .learning {
    border-bottom: 2px dotted var(--line-strong);
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  rt {
    font-size: 0.55em;
  }
</style>
