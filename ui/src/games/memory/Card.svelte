<!-- @component One card's side. It fills its parent, and turns when that side changes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { MemoryView } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import { script } from "../../components/phrases/japanese-script.svelte";
  import PhrasePicture from "../../components/phrases/PhrasePicture.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import { canSay, say } from "../../components/phrases/sound.svelte";
  import { effectIcon, effectName } from "./effects";

  let { card }: { card: MemoryView["cards"][number] } = $props();
  const side = $derived(
    "text" in card ? card.text + card.shown_as + card.picture : "effect" in card ? card.effect : "",
  );

  const FITTINGS = [
    ["keep-all", 28, 13],
    ["normal", 20, 11],
    ["break-word", 12, 9],
  ] as const;

  const sayOnce = () => untrack(() => void (card.face === "up" && "text" in card && say(card)));

  /** The largest size at which the text fits: with its words whole if it can, else broken.
   * Where even the smallest is too large, the card's place grows. */
  function fit(face: HTMLElement) {
    void script.value;
    const content = face.firstElementChild as HTMLElement;
    const fits = () =>
      content.scrollWidth <= content.clientWidth && content.offsetHeight <= face.clientHeight - 4;
    const resizes = new ResizeObserver(() => {
      for (const [wordBreak, largest, smallest] of FITTINGS) {
        content.style.wordBreak = wordBreak;
        for (let size = Math.min(largest, face.clientWidth / 3.4); size >= smallest; size -= 1) {
          content.style.fontSize = `${size}px`;
          if (fits()) return;
        }
      }
      face.parentElement!.style.minHeight = `${content.offsetHeight + 8}px`;
    });
    resizes.observe(face);
    return () => resizes.disconnect();
  }
</script>

{#key side}
  {#if "text" in card && card.shown_as === "picture"}
    <span class={["card", card.face, { matched: card.matched }]} style:--picture="94%">
      <PhrasePicture name={card.picture} alt={card.text || "A picture"} />
    </span>
  {:else if "text" in card && card.shown_as === "sound" && canSay(card) && !card.matched}
    <span class={["card", "glyph", card.face]} role="img" aria-label="A sound" {@attach sayOnce}>
      <Icon name="speaker" />
    </span>
  {:else if "text" in card}
    <span class={["card", card.face, { matched: card.matched }]} {@attach fit}>
      <span class="content"><PhraseText phrase={card} /></span>
      {#if card.matched}<span class="tick"><Icon name="check" /></span>{/if}
    </span>
  {:else if "effect" in card}
    <span class={["card", "effect", card.face]}>
      <span class="glyph"><Icon name={effectIcon(card.effect)} /></span>{effectName(card.effect)}
    </span>
  {:else}
    <span class="card down"></span>
  {/if}
{/key}

<style>
  .card {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    padding: 0 var(--space-half);
    overflow: hidden;
    border: 1px solid var(--tile-edge);
    border-radius: 1.25rem 1.25rem 0.5rem 0.5rem;
    background: var(--tile);
    box-shadow: 0 3px 0 var(--tile-edge);
    color: var(--tile-ink);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    animation: turn 0.28s ease-out;
  }

  .content {
    width: 100%;
    overflow-wrap: normal;
    align-self: safe center;
  }

  .down {
    border-color: var(--card-back);
    outline: 1.5px solid var(--card-pattern);
    outline-offset: -7px;
    background:
      radial-gradient(circle, var(--card-pattern) 12%, transparent 16%) center / 0.75rem 0.75rem,
      var(--card-back);
    box-shadow: 0 3px 0 var(--shade);
  }

  .up:not(.matched, .effect) {
    box-shadow: 0 0 0 3px var(--accent);
  }

  .matched {
    background: var(--tile-third);
    box-shadow: none;
  }

  .tick {
    position: absolute;
    inset: auto 2px 2px auto;
    display: flex;
    font-size: var(--type-2xs);
  }

  .effect {
    grid-template-rows: none;
    align-content: center;
    background: var(--tile-second);
    box-shadow: none;
    font-size: var(--type-xs);
  }

  .glyph {
    font-size: var(--type-l);
  }

  .revealed {
    border: 1.5px dashed var(--line-strong);
    background: var(--card);
    box-shadow: none;
    color: var(--ink);
  }

  @keyframes turn {
    from {
      transform: perspective(30rem) rotateY(90deg);
    }
  }
</style>
