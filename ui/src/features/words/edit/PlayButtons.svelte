<script lang="ts">
  import type { Listed } from "../../../api/schema";
  import Icon from "../../../components/graphics/Icon.svelte";
  import { KINDS, uiOf } from "../../../games/registry";
  import { router, studyAddress } from "../../../lib/browser/router.svelte";
  import { startGame } from "../../../api/session.svelte";
  import { Task } from "../../../api/task.svelte";
  import type { Vocabulary } from "../kinds";

  let { kind, entry }: { kind: Vocabulary; entry: Listed } = $props();
  const starting = new Task();
  const games = $derived(
    KINDS.flatMap((game) => {
      const offer = uiOf(game).quickStart?.[kind];
      return offer ? { game, ...offer } : [];
    }).sort((one, other) => Number(!one.first) - Number(!other.first)),
  );

  const start = ({ game, options, seats }: (typeof games)[number]) =>
    startGame({ kind: game, options: options(entry), seats });
</script>

<section class="table" aria-label="Play" aria-busy={starting.busy}>
  <div class="games">
    {#if kind === "decks"}
      <button class="panel" onclick={() => router.go(studyAddress(entry.name))}>
        <span class="mark"><Icon name="spark" /></span>
        <strong>Study</strong>
        <small class="soft">Learn a few each day, and keep them.</small>
      </button>
    {/if}
    {#each games as offer (offer.game)}
      <button class="panel" onclick={() => starting.run(() => start(offer))}>
        <span class="mark"><Icon name="play" /></span>
        <strong><span class="visually-hidden">Play</span> {uiOf(offer.game).title}</strong>
        <small class="soft">{offer.line}</small>
      </button>
    {/each}
  </div>
  <p class="refusal" role="alert">{starting.refusal}</p>
</section>

<style>
  section {
    padding: clamp(0.625rem, 2vw, 1.25rem);
  }

  [aria-busy="true"] button {
    cursor: progress;
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: clamp(0.5rem, 1.5vw, 1rem);
  }

  button {
    display: grid;
    grid-template-columns: auto 1fr;
    column-gap: 0.75rem;
    align-content: center;
    padding: clamp(0.625rem, 2vw, 1.125rem) 0.875rem;
    border-radius: 0.875rem;
    box-shadow: 0 2px 4px var(--shade);
    text-align: left;
    transition: translate 0.12s;
  }

  button:hover {
    border-color: var(--accent);
    translate: 0 -2px;
  }

  .mark {
    display: grid;
    grid-row: span 2;
    place-items: center;
    align-self: center;
    width: 2.625rem;
    height: 2.625rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  strong {
    font: 600 1.1875rem/1.3 var(--display);
  }

  small {
    font-size: 0.875rem;
    line-height: 1.3;
  }

  .refusal:not(:empty) {
    margin-top: 0.75rem;
    color: var(--ink);
  }
</style>
