<!-- @component Pupils by words. A large one shows a part at a time. -->
<script lang="ts">
  import type { PupilRow, Report } from "../../../api/schema";
  import { wordedOr } from "../../../locales/server";
  import PupilGrid from "./PupilGrid.svelte";

  let { id, report }: { id: string; report: Report } = $props();
  const MARKS: Record<string, string> = { "-": "·", l: "○", k: "✓", a: "≈", m: "✗" };
  const NAMES: Record<string, string> = $derived({
    "-": "Not met",
    l: "Learning",
    k: "Known",
    a: "Almost",
    m: "Missed",
  });
  const AT_ONCE = 40;
  let start = $state(0);
  const items = $derived(report.items.slice(start, start + AT_ONCE));
</script>

{#snippet cells({
  begun,
  done,
  late,
  answers,
  learned,
  words,
  summary,
  message,
  first_score,
}: PupilRow)}
  <td class="far">
    {wordedOr(message, summary) ??
      (!begun
        ? "Not begun"
        : done
          ? "Done"
          : report.goal === "test" && answers
            ? `${answers} of ${words.length} answered`
            : `${learned} / ${words.length}`)}{#if late}, <strong> late </strong>{/if}
    {#if first_score !== null}<small class="soft">(first try: {first_score})</small>{/if}
  </td>
  {#each words.slice(start, start + AT_ONCE) as letter}
    <td class={letter} aria-label={NAMES[letter]}>{MARKS[letter]}</td>
  {/each}
{/snippet}

<p class="row soft">
  {#each Object.keys(MARKS) as letter}<span>
      <b class={letter}>{MARKS[letter]}</b>
      {NAMES[letter]}
    </span>{/each}
</p>
<PupilGrid {id} label="Pupils by words" pupils={report.pupils} {cells}>
  {#snippet headings()}
    <th scope="col">So far</th>
    {#each items as { id, cue } (id)}<th scope="col" class="word"><span>{cue}</span></th>{/each}
  {/snippet}
</PupilGrid>
{#if report.items.length > AT_ONCE}
  <p class="row">
    <button class="button" disabled={!start} onclick={() => (start -= AT_ONCE)}>
      Earlier words
    </button>
    <button
      class="button"
      disabled={start + AT_ONCE >= report.items.length}
      onclick={() => (start += AT_ONCE)}
    >
      Later words
    </button>
  </p>
{/if}

<style>
  .word span {
    max-height: 7rem;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    writing-mode: vertical-rl;
  }

  td:not(.far),
  b {
    min-width: 1.625rem;
    padding: 0 var(--space-1);
    border-radius: 0.3rem;
    text-align: center;
  }

  .far {
    padding-right: var(--space-2);
  }

  .l {
    background: var(--tile-second);
    color: var(--tile-ink);
  }

  .k {
    background: var(--tile-third);
    color: var(--tile-ink);
  }

  .a {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .m {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
