<!-- @component A test's score, its corrections, and a way to study those. -->
<script lang="ts">
  import { Action } from "../../../api/action.svelte";
  import type { OwnWork, TestResult } from "../../../api/schema";
  import Celebration from "../../../components/graphics/Celebration.svelte";
  import PhraseText from "../../../components/phrases/PhraseText.svelte";
  import SayButton from "../../../components/phrases/SayButton.svelte";
  import ErrorMessage from "../../../components/states/ErrorMessage.svelte";
  import { takeLostFocus } from "../../../lib/browser/focus";
  import { router, studyAddress } from "../../../lib/browser/router.svelte";
  import Difference from "../../../components/phrases/Difference.svelte";
  import { assignments } from "../api";
  import { goalName } from "../goals";

  type Props = { work: OwnWork; result: TestResult; refusal: string; onagain: () => void };
  let { work, result, refusal, onagain }: Props = $props();
  const { score, out_of, best, first, corrections } = $derived(result);
  const triesLeft = $derived(work.tries - work.tries_used);
  const studying = new Action();

  async function study() {
    router.go(studyAddress((await assignments.studyMissed(work.class_id, work.id)).deck));
  }
</script>

{#if score === out_of}<Celebration />{/if}
<div class="stack">
  <section class="panel stack centred space-2">
    <p class="label">{goalName(work)}</p>
    <h1 tabindex="-1" {@attach takeLostFocus}><bdi>{work.title}</bdi></h1>
    <p class="figure">{score} of {out_of}</p>
    {#if first !== null}<p class="soft">First try: {first}. Best: {best}.</p>{/if}
    <p class="row centred">
      {#if corrections.length}
        <button class="button primary" onclick={() => studying.run(study)}>
          Study the corrections
        </button>
      {/if}
      {#if triesLeft > 0}<button class="button" onclick={onagain}>
          Try again ({triesLeft} left)
        </button>{/if}
      <a class="button" href="/">My homework</a>
    </p>
    <ErrorMessage text={refusal || studying.refusal} centred />
  </section>
  {#if corrections.length}
    <section class="panel stack space-2">
      <h2>Corrections</h2>
      <ul class="plain-list">
        {#each corrections as { id, asked, answer, given, almost, forgiven } (id)}
          <li>
            <div>
              <strong><PhraseText phrase={answer} /></strong>
              {#if asked.text}<span class="soft"><PhraseText phrase={asked} /></span>{/if}
              <p>
                {#if !given.trim()}
                  No answer
                {:else}
                  {forgiven ? "Almost, and it counts:" : almost ? "Almost:" : "You wrote:"}
                  <Difference typed={given} expected={answer.text} language={answer.language} />
                {/if}
              </p>
            </div>
            <SayButton phrase={answer} />
          </li>
        {/each}
      </ul>
    </section>
  {/if}
</div>

<style>
  div.stack {
    max-width: 40rem;
    margin: 0 auto;
  }

  h1 {
    font-size: var(--type-xl);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: var(--space-2) 0;
    border-top: 1px solid var(--line);
  }

  strong {
    margin-right: var(--space-2);
    font: 600 var(--type-l) var(--display);
  }
</style>
