<!-- @component The four grades, each with how long it would put the card off. -->
<script lang="ts">
  import type { StudyAnswer } from "../../../api/schema";
  import { language } from "../../../locales/language.js";
  import { GOOD } from "../offline/queue";

  type Grade = NonNullable<StudyAnswer["grade"]>;
  let { intervals = [], ongrade }: { intervals?: number[]; ongrade: (it: Grade) => void } =
    $props();

  function spanOf(days: number): string {
    if (!days) return "Soon";
    const [unit, size] = days < 60 ? ["day", 1] : days < 730 ? ["month", 30.4] : ["year", 365];
    return Math.round(days / size).toLocaleString(language, { style: "unit", unit });
  }
</script>

{#snippet label(grade: number)}
  {#if grade === 1}<!-- @wc-context: a grade -->Again{:else if grade === 2}<!-- @wc-context: a grade -->Hard{:else if grade === 3}<!-- @wc-context: a grade -->Good{:else}<!-- @wc-context: a grade -->Easy{/if}
{/snippet}

<div>
  {#each [1, 2, 3, 4] as const as grade, at}
    <button
      type="button"
      class={["button", { primary: grade === GOOD }]}
      aria-keyshortcuts={`${grade}`}
      data-single-tap
      onclick={() => ongrade(grade)}
    >
      <span>{@render label(grade)}</span>
      {#if intervals.length}<small>{spanOf(intervals[at])}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--space-1);
  }

  .button {
    flex-direction: column;
    gap: 0;
    min-height: 3.5rem;
    padding: 0;
    border-radius: 0.875rem;
    line-height: 1.2;
  }

  small {
    font-size: var(--type-xs);
    font-weight: 400;
  }
</style>
