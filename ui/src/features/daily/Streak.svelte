<!-- @component The streak, and the last seven days as tiles. -->
<script lang="ts">
  import type { Archive } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import { dateName } from "../../lib/text/dates";
  import { counted } from "../../lib/text/wording";

  let { archive }: { archive: Archive } = $props();
  const week = $derived(archive.days.slice(0, 7).reverse());
</script>

<div class="row streak">
  <ol class="plain-list" aria-label="The last seven days">
    {#each week as { day, kept } (day)}
      <li class={{ kept, today: day === archive.today }}>
        <span aria-hidden="true">
          {#if kept}<Icon name="check" />{:else}{dateName(day, { weekday: "narrow" })}{/if}
        </span>
        <span class="visually-hidden">{dateName(day)}: {kept ? "Played" : "Not played"}</span>
      </li>
    {/each}
  </ol>
  {#if archive.streak}
    <strong>Streak: {counted(archive.streak, "day")}</strong>
  {:else}
    <span class="soft">Play one today to begin a streak.</span>
  {/if}
</div>

<style>
  .streak {
    gap: var(--space-1) var(--space-3);
  }

  ol {
    display: flex;
    gap: var(--space-1);
  }

  li {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.75rem;
    height: 1.875rem;
    border: 1px solid var(--line-strong);
    border-radius: 0.6rem 0.6rem 0.2rem 0.2rem;
    color: var(--ink-soft);
    font-size: var(--type-xs);
    font-weight: 700;
  }

  .today {
    border: 2px solid var(--accent);
  }

  .kept {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .kept.today {
    animation: arrive 0.5s ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
</style>
