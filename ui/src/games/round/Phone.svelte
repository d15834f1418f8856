<!-- @component A player's screen: four large buttons, or one field. -->
<script lang="ts">
  import { tick } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { RoundGame, RoundPlayer } from "../../api/schema";
  import Form from "../../components/forms/Form.svelte";
  import Celebration from "../../components/graphics/Celebration.svelte";
  import CountUp from "../../components/graphics/CountUp.svelte";
  import AnswerField from "../../components/phrases/AnswerField.svelte";
  import Pair from "../../components/phrases/Pair.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { study } from "../../features/study/api";
  import { router, studyAddress } from "../../lib/browser/router.svelte";
  import type { ScreenProps } from "../game-ui";
  import Countdown from "./Countdown.svelte";
  import Shape from "./Shape.svelte";

  let { game, play, you }: ScreenProps<RoundGame> & { you: RoundPlayer } = $props();
  const view = $derived(game.view);
  const { question } = $derived(view);
  const number = $derived(question?.number ?? 0);
  const isOpen = $derived(!!question?.open);
  const moving = new Action();
  let typed = $state("");
  let field = $state<AnswerField>();

  const answer = (given: { choice?: number; text?: string }) =>
    moving.run(async () => play?.({ type: "answer", question: number, ...given }));

  $effect(() => {
    void [number, isOpen];
    [typed, moving.refusal] = ["", ""];
    void tick().then(() => field?.focus());
  });

  async function studyMissed() {
    router.go(studyAddress((await study.addMissed(game.id)).deck));
  }
</script>

<div class={["table", "phone", { over: game.over }]}>
  <div class="row top">
    <strong><bdi>{game.seats.find((seat) => seat.yours)?.name}</bdi></strong>
    {#if question?.deadline && view.seconds && play}
      <Countdown deadline={question.deadline} seconds={view.seconds} />
    {/if}
    {#if number && !game.over}<span>{number} / {view.questions}</span>{/if}
  </div>
  {#if question?.open && !you.has_answered && !you.is_removed}
    <h2 class={{ clue: question.is_dictated }}>
      {#if question.is_dictated && !question.prompt}Listen, and spell the word.{:else}<PhraseText
          phrase={question.asked}
        />{/if}
    </h2>
    {#if question.options.length}
      <div class="choices">
        {#each question.options as option, choice}
          <button data-choice={choice} data-single-tap onclick={() => answer({ choice })}>
            <Shape {choice} /><PhraseText phrase={option} />
          </button>
        {/each}
      </div>
    {:else}
      <Form class="stack" onsend={() => answer({ text: typed })}>
        <AnswerField
          bind:this={field}
          bind:value={typed}
          label="Your answer"
          language={question.language}
        />
        <button class="button primary">Send</button>
      </Form>
    {/if}
  {:else}
    <div class="news stack centred" role="status">
      {#if you.is_removed}
        <h2>The host has taken you out of this round.</h2>
      {:else if game.over}
        <h2>Well played!</h2>
        {#if you.place === 1 && you.score}<Celebration />{/if}
      {:else if !question}
        <h2>You're in!</h2>
        <p>Watch the big screen.</p>
      {:else if question.open}
        <h2>Got it</h2>
        <p>Waiting for the others…</p>
      {:else}
        <h2 class={{ right: you.answer?.right }}>
          {#if you.answer?.right}Right!{:else if you.answer?.almost}Almost{:else if you.answer}Not
            this time{:else}No answer{/if}
          {#if you.points}+{you.points}{/if}
        </h2>
        <p class="answer">
          {#if !question.is_dictated}<PhraseText phrase={question.asked} /> ={/if}
          <PhraseText phrase={question.answer!} />
        </p>
        {#if you.answer?.almost}<p>You wrote “{you.answer.text}”.</p>{/if}
      {/if}
      {#if question && !question.open && !you.is_removed}
        <p><span class="figure"><CountUp value={you.score} /></span> points</p>
        <p>Place {you.place} of {view.players}</p>
      {/if}
    </div>
  {/if}
  <ErrorMessage text={moving.refusal} centred />
</div>
{#if you.missed.length}
  <section class="panel stack space-1">
    <h2>Words you missed</h2>
    <p>
      <button class="button primary" onclick={() => moving.run(studyMissed)}>Study them</button>
    </p>
    {#each you.missed as { cue, response }}<Pair {cue} {response} />{/each}
  </section>
{/if}

<style>
  .phone {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .phone:not(.over) {
    height: min(40rem, 100svh - var(--chrome, 8rem) - 0.5rem);
  }

  .top {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .phone h2 {
    font-size: clamp(var(--type-l), 6svh, var(--type-3xl));
    text-align: center;
  }

  .phone .clue {
    font-size: var(--type-l);
  }

  .choices {
    display: grid;
    flex: 1;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    min-height: 0;
  }

  .choices button {
    display: grid;
    gap: var(--space-1);
    place-content: center;
    place-items: center;
    border: 0;
    border-radius: 1rem;
    font-size: var(--type-l);
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .news {
    --space: clamp(var(--space-1), 2svh, var(--space-4));
    flex: 1;
    align-content: center;
  }

  .answer {
    font-size: var(--type-l);
    font-weight: 700;
  }

  .right {
    animation: cheer 0.4s ease-out;
  }

  @keyframes cheer {
    from {
      scale: 0.4;
    }
  }
</style>
