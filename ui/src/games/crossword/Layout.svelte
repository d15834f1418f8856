<!-- @component The board with all else beside it or, where that is too narrow, above and below. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type Props = { above?: Snippet; board: Snippet; children?: Snippet };
  let { above, board, children }: Props = $props();
</script>

<div class="frame">
  <div class="layout">
    {#if above}<div class="above">{@render above()}</div>{/if}
    <div class="board">{@render board()}</div>
    <div class="below stack" style:--space="0.625rem">{@render children?.()}</div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  .layout {
    display: grid;
    grid-template-columns: minmax(0, 36rem);
    justify-content: center;
  }

  .above,
  .board {
    margin-bottom: 0.5rem;
  }

  /* It has room to stick only where the rest is beside it. */
  .board {
    position: sticky;
    top: 0.5rem;
    z-index: 1;
    align-self: start;
  }

  /* On a phone the squares need every pixel. */
  @media (max-width: 30rem) and (pointer: coarse) {
    .board {
      margin-inline: calc(50% - 50vw);
    }
  }

  @container (min-width: 48rem) {
    .layout {
      grid-template: auto 1fr / minmax(0, max(30rem, 100svh - 9.5rem)) minmax(20rem, 24rem);
      column-gap: var(--gap);
    }

    .board {
      grid-area: 1 / 1 / 3;
    }
  }

  /* A phone on its side: the whole board shows, with the rack beside it. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    .layout {
      grid-template: auto 1fr / min(100svh - 1rem, 52%) minmax(0, 24rem);
      column-gap: 0.75rem;
    }

    .board {
      grid-area: 1 / 1 / 3;
    }
  }
</style>
