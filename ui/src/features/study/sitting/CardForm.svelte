<!-- @component One card after another. The field stays, so that a phone's keyboard does too. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Action } from "../../../api/action.svelte";
  import type { Question } from "../../../api/schema";
  import Icon from "../../../components/graphics/Icon.svelte";
  import AnswerField from "../../../components/phrases/AnswerField.svelte";
  import PhraseText from "../../../components/phrases/PhraseText.svelte";
  import { say } from "../../../components/phrases/sound.svelte";
  import { languageName } from "../../../lib/text/languages";
  import CardFace from "./CardFace.svelte";
  import type { Reply } from "./deck-study.svelte";
  import Difference from "../../../components/phrases/Difference.svelte";
  import Grades from "./Grades.svelte";
  import { aboveOf } from "./readings";
  import type { Sitting } from "./sitting.svelte";

  /** It `isCovered` by a dialog, which then has the keys and the focus. */
  type Props = { sitting: Sitting; card: Question; action: Action; isCovered: boolean };
  let { sitting, card, action, isCovered }: Props = $props();
  const { verdict, given, isTurned } = $derived(sitting);
  let typed = $state("");
  let field = $state<AnswerField>();
  let form: HTMLFormElement;
  const isTyped = $derived(card.step === "type" && !card.is_revealed);
  const isSettled = $derived(!!verdict && !verdict.almost && !isTurned);
  const isMissed = $derived(isSettled && !verdict!.right);
  const own = $derived(card.step === "teach" || isTurned ? card.item : null);
  const shown = $derived(own ?? (verdict?.fits_another ? null : verdict?.item));
  const wanted = $derived.by(() => {
    if (card.kind === "hooks")
      return card.prompt.startsWith("?")
        ? `All its front hooks: ${card.words}`
        : `All its back hooks: ${card.words}`;
    if (card.words) return `All its words: ${card.words}`;
    if (card.dictation) return "Spell the word";
    if (/^(Hira|Kata)[gk]ana$/.test(card.kind ?? "")) return "Type it in romaji";
    if (card.side === "reading") return "How is it read?";
    return card.gaps ? "What is missing?" : `Answer in ${languageName(card.language)}`;
  });

  const answer = (how: Reply) => action.run(() => sitting.answer(how));

  $effect(() => {
    void card;
    typed = "";
    // A spelling that is being asked says itself.
    const taught = card.step === "teach" ? card.item?.cue : undefined;
    const isHeard = card.dictation ? !!taught : taught?.sound || !card.prompt;
    if (isHeard) void tick().then(() => say(taught ?? card.asked));
  });
  $effect(() => {
    if (verdict?.almost) typed = "";
  });
  $effect(() => {
    void [card, verdict, isTurned];
    if (isCovered) return;
    void tick().then(() =>
      (field ?? form.querySelector<HTMLElement>(".primary, .choice"))?.focus(),
    );
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (isSettled) void action.run(() => sitting.goOn());
    else if (isTurned) void answer({ knew: true });
    else if (card.is_revealed) void action.run(() => sitting.turn());
    else if (card.step === "teach" || typed.trim()) void answer({ text: typed });
  }

  function onkeydown(event: KeyboardEvent) {
    if (isCovered || event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down would go through one card after another.
    if (event.repeat && (event.key === "Enter" || (!isTyped && /^[ \d]$/.test(event.key))))
      return event.preventDefault();
    const text = card.choices[Number(event.key) - 1];
    const grade = ([1, 2, 3, 4] as const)[Number(event.key) - 1];
    if (text && !verdict) void answer({ text });
    else if (grade && card.is_graded && isTurned) void answer({ grade });
    else if (event.key === "z" && !isTyped && sitting.canUndo)
      void action.run(() => sitting.undo());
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
    <CardFace {card} item={shown} note={sitting.note} />
  </div>
  <div class="reply stack space-2">
    <p class="verdict centred" role="status">
      {#if action.refusal}
        <span class="refusal">{action.refusal}</span>
      {:else if isTurned}
        Did you know it?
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
      <AnswerField
        bind:this={field}
        bind:value={typed}
        label={wanted}
        language={card.language}
        keepsRomaji={card.reading === "romaji"}
      />
    {/if}
    {#if card.step === "choose" && !verdict}
      <div class="choices">
        {#each card.options ?? [] as option (option.text)}
          <button type="button" class="button choice" onclick={() => answer({ text: option.text })}>
            <PhraseText phrase={option} above={aboveOf(option, card)} />
          </button>
        {/each}
      </div>
    {:else if isTurned && card.is_graded}
      <Grades intervals={card.intervals} ongrade={(grade) => answer({ grade })} />
    {:else}
      <div class="buttons" role="presentation" onmousedown={keepKeyboard}>
        {#snippet other(label: string, how: Reply)}
          <button type="button" class="button" data-single-tap onclick={() => answer(how)}>
            {label}
          </button>
        {/snippet}
        {#if card.step === "teach"}
          {@render other("I know this", { knew: true })}
          <button class="button primary" data-single-tap>
            <!-- @wc-context: a new word -->Got it
          </button>
        {:else if isTurned}
          {@render other("Not yet", { knew: false })}
          <button class="button primary" data-single-tap>I knew it</button>
        {:else if isSettled}
          {#if isMissed && isTyped && given && !card.dictation}
            {@render other("I was right", { overrule: true, text: given })}
          {/if}
          <button class="button primary" data-single-tap>Continue</button>
        {:else if card.is_revealed}
          <button class="button primary turn">Show the answer</button>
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

  .turn {
    min-height: 3.5rem;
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
