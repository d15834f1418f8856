<!-- @component One card after another. The field stays, so that a phone's keyboard does too. -->
<script lang="ts">
  import { tick } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { Question, StudyAnswer } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import AnswerField from "../../components/phrases/AnswerField.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import { say } from "../../components/phrases/sound.svelte";
  import { languageName } from "../../lib/text/languages";
  import CardFace from "./CardFace.svelte";
  import Difference from "./Difference.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, card }: { sitting: Sitting; card: Question } = $props();
  const { verdict, given, isOwnVerdict } = $derived(sitting);
  const answering = new Action();
  let typed = $state("");
  let field = $state<AnswerField>();
  let form: HTMLFormElement;
  const isTyped = $derived(card.step === "type" && !card.is_revealed);
  const isSettled = $derived(!!verdict && !verdict.almost && !isOwnVerdict);
  const isMissed = $derived(isSettled && !verdict!.right);
  const shown = $derived(card.item ?? (verdict?.fits_another ? null : verdict?.item));
  const wanted = $derived.by(() => {
    if (card.words) return `All its words: ${card.words}`;
    if (card.dictation) return "Spell the word";
    return card.gaps ? "What is missing?" : `Answer in ${languageName(card.language)}`;
  });

  const answer = (how: Omit<StudyAnswer, "card">) => answering.run(() => sitting.answer(how));

  $effect(() => {
    void card;
    typed = "";
    // A spelling that is being asked says itself.
    const isHeard = card.dictation ? !!card.item : card.item?.cue.sound || !card.prompt;
    if (isHeard) void tick().then(() => say(card.item?.cue ?? card.asked));
  });
  $effect(() => {
    void [card, verdict];
    if (verdict?.almost) typed = "";
    void tick().then(() =>
      (field ?? form.querySelector<HTMLElement>(".primary, .choice"))?.focus(),
    );
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (isSettled) sitting.goOn();
    else if (isOwnVerdict) void answer({ knew: true, text: given });
    else if (card.is_revealed) void answer({ reveal: true });
    else if (card.step === "teach" || typed.trim()) void answer({ text: typed });
  }

  function onkeydown(event: KeyboardEvent) {
    // A key that is held down would go through one card after another.
    if (event.repeat && (event.key === "Enter" || (!isTyped && /^[ \d]$/.test(event.key))))
      return event.preventDefault();
    const text = card.choices[Number(event.key) - 1];
    if (text && !verdict) void answer({ text });
  }

  const keepKeyboard = (event: Event) => isTyped && event.preventDefault();
</script>

<svelte:window {onkeydown} />

<form
  class={["panel", { right: isSettled && !isMissed, missed: isMissed }]}
  bind:this={form}
  {onsubmit}
>
  <div class="card">
    <h1 class="label centred">
      {#if card.step === "teach" && card.dictation}Look at it, and say it{:else if card.step === "teach"}A
        new word{:else if card.is_troublesome}A word that keeps slipping{:else if card.step === "choose"}Which
        is it?{:else}Do you remember?{/if}
    </h1>
    <CardFace {card} item={shown} />
  </div>
  <div class="reply stack space-2">
    <p class="verdict centred" role="status">
      {#if answering.refusal}
        <span class="refusal">{answering.refusal}</span>
      {:else if isOwnVerdict}
        {#if given}You wrote “{given}”.{/if} Did you know it?
      {:else if verdict?.right}
        <Icon name="check" /> <strong>Right!</strong>
      {:else if verdict?.fits_another}
        That fits too, but another word is meant. Try again.
      {:else if verdict?.almost}
        Almost: <Difference typed={given} expected={verdict.expected} language={card.language} />.
        Type it once more.
      {:else if verdict && given && isTyped}
        Not <Difference typed={given} expected={verdict.expected} language={card.language} /> but
        <strong lang={card.language}>{verdict.expected}</strong>
      {:else if verdict}
        It is <strong lang={card.language}>{verdict.expected}</strong>. It will come again soon.
      {/if}
    </p>
    {#if isTyped}
      <AnswerField bind:this={field} bind:value={typed} label={wanted} language={card.language} />
    {/if}
    {#if card.step === "choose" && !verdict}
      <div class="choices">
        {#each card.options ?? [] as option (option.text)}
          <button type="button" class="button choice" onclick={() => answer({ text: option.text })}>
            <PhraseText phrase={option} />
          </button>
        {/each}
      </div>
    {:else}
      <div class="buttons" role="presentation" onmousedown={keepKeyboard}>
        {#snippet other(label: string, how: Omit<StudyAnswer, "card">)}
          <button type="button" class="button" data-single-tap onclick={() => answer(how)}>
            {label}
          </button>
        {/snippet}
        {#if card.step === "teach"}
          {@render other("I know this", { knew: true })}
          <button class="button primary" data-single-tap>
            <!-- @wc-context: a new word -->Got it
          </button>
        {:else if isOwnVerdict}
          {@render other("Not yet", { knew: false, text: given })}
          <button class="button primary" data-single-tap>I knew it</button>
        {:else if isSettled}
          {#if isMissed && isTyped && given && !sitting.isOffline && !card.dictation}
            {@render other("I was right", { overrule: true })}
          {/if}
          <button class="button primary" data-single-tap>Continue</button>
        {:else if card.is_revealed}
          <button class="button primary">Show the answer</button>
        {:else}
          {#if verdict?.almost && !verdict.fits_another}
            {@render other("I was right", { overrule: true, text: given })}
          {:else}
            {@render other("I don't know", { text: "" })}
          {/if}
          <button class="button primary">Check</button>
        {/if}
      </div>
    {/if}
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-6);
    min-height: 0;
    padding: var(--space-3);
    border-width: 2px;
    transition: border-color 0.2s;
  }

  .card {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;
  }

  .right {
    border-color: var(--triple-letter);
    animation: nod 0.3s;
  }

  .missed {
    border-color: var(--accent);
  }

  .verdict {
    min-height: 1.6rem;
    line-height: 1.3;
  }

  .verdict :global(svg) {
    vertical-align: -0.2em;
  }

  .buttons {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .buttons .button {
    padding: 0 var(--space-2);
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .choice {
    min-height: clamp(3rem, 12svh, 5rem);
    padding: var(--space-1) var(--space-2);
    border-radius: 0.875rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  @media (max-height: 30rem) and (orientation: landscape) {
    form {
      grid-template: minmax(0, 1fr) / 1fr 1fr;
    }

    .reply {
      align-content: center;
    }
  }

  @keyframes nod {
    50% {
      scale: 1.015;
    }
  }
</style>
