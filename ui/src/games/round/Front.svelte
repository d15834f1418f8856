<!-- @component The screen at the front of the room. It has to read from the back. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Action } from "../../api/action.svelte";
  import type { NewMove, RoundGame } from "../../api/schema";
  import { isConfirmed } from "../../components/dialogs/confirmation";
  import Dialog from "../../components/dialogs/Dialog.svelte";
  import Celebration from "../../components/graphics/Celebration.svelte";
  import Icon from "../../components/graphics/Icon.svelte";
  import Dictated from "../../components/phrases/Dictated.svelte";
  import Pair from "../../components/phrases/Pair.svelte";
  import PhrasePicture from "../../components/phrases/PhrasePicture.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import { say } from "../../components/phrases/sound.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { muted } from "../../lib/sound/chime";
  import type { ScreenProps } from "../game-ui";
  import Countdown from "./Countdown.svelte";
  import Leaders from "./Leaders.svelte";
  import Lobby from "./Lobby.svelte";
  import Shape from "./Shape.svelte";
  import { titleOf } from "../../locales/server";

  let { game, play, frozen }: ScreenProps<RoundGame> = $props();
  const view = $derived(game.view);
  const { question, pin } = $derived(view);
  const players = $derived(
    game.seats.filter(({ number }) => number && !view.removed?.includes(number)),
  );
  const closed = $derived(question && !question.open ? question.number : 0);
  const moving = new Action();
  let isManaging = $state(false);
  const send = (move: NewMove["move"]) => moving.run(() => play!(move));

  async function end() {
    if (await isConfirmed("End the round now?", "End the round")) await send({ type: "end" });
  }

  $effect(() => void (closed && untrack(() => play && !muted.value && say(question!.item!.cue))));
</script>

<div class="table front">
  <div class="row top">
    <strong>
      {question && !game.over ? `${question.number} / ${view.questions}` : titleOf(view)}
    </strong>
    {#if question?.deadline && view.seconds && !frozen}
      <Countdown deadline={question.deadline} seconds={view.seconds} />
    {/if}
    <strong role="status">
      {#if question?.open}
        Answered: {view.answered} / {view.players}
      {:else if question && !game.over}
        Right: {question.got_it} / {view.players}
      {:else}
        Players: {view.players}
      {/if}
    </strong>
  </div>
  {#if game.over}
    <div class="end stack">
      <h2 class="prompt">Well played!</h2>
      {#if !frozen}<Celebration />{/if}
      <Leaders {game} />
    </div>
  {:else if question}
    <div class={["asking", { closed: closed && view.leaders?.length }]}>
      {#if question.open && question.dictation}
        {#key question.number}<Dictated
            clue={question.asked}
            dictation={question.dictation}
            silent={!play}
          />{/key}
      {:else}
        <h2 class={["prompt", { clue: question.is_dictated }]}>
          <PhrasePicture name={question.asked.picture} />
          {#if question.prompt || !question.is_dictated}<PhraseText phrase={question.asked} />{/if}
        </h2>
      {/if}
      <ul class="plain-list choices">
        {#each question.options as option, choice}
          <li data-choice={choice} class={{ out: closed && choice !== question.right }}>
            <Shape {choice} /><span><PhraseText phrase={option} /></span>
            {#if choice === question.right}<Icon name="check" /><span class="visually-hidden">
                Right:
              </span>{/if}
            {#if closed}<strong>{question.tally?.[choice]}</strong>{/if}
          </li>
        {:else}
          <li class="typed">
            {#if question.answer}<PhraseText phrase={question.answer} />{:else}Type your answer.{/if}
          </li>
        {/each}
      </ul>
      {#if closed}<div class="leaders"><Leaders {game} /></div>{/if}
    </div>
  {:else if pin}
    <Lobby {pin} {players} />
  {:else}
    <p class="prompt">The round is about to begin.</p>
  {/if}
  {#if play}
    <div class="row">
      <button class="button quiet" onclick={() => (isManaging = true)}>Players…</button>
      {#if question}<strong>PIN {pin}</strong>{/if}
      <ErrorMessage text={moving.refusal} />
      <button class="button primary" data-single-tap onclick={() => send({ type: "next" })}>
        {#if !question}Start{:else if question.open}Show the answer{:else}Next{/if}
      </button>
    </div>
  {/if}
</div>
{#if view.hardest?.length}
  <section class="panel">
    <h2>Missed most</h2>
    {#each view.hardest as { cue, response }}<Pair {cue} {response} />{/each}
  </section>
{/if}
{#if isManaging && play}
  <Dialog title="Players" onclose={() => (isManaging = false)}>
    <div class="row">
      <button
        type="button"
        class="button"
        onclick={() => send({ type: "lock", locked: !view.locked })}
      >
        {view.locked ? "Let more join" : "Lock the round"}
      </button>
      <button class="button" onclick={end}> End the round </button>
    </div>
    {#each players as { number: seat, name } (seat)}
      <p class="row">
        <bdi>{name}</bdi>
        <button
          type="button"
          class="button quiet"
          aria-label="Remove {name}"
          onclick={() => send({ type: "remove", seat })}
        >
          <Icon name="close" />
        </button>
      </p>
    {/each}
  </Dialog>
{/if}

<style>
  .asking {
    --clue: 6svh;
  }

  .prompt.clue {
    font-size: max(var(--type-m), var(--clue));
  }

  .front {
    --picture: 18svh;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    height: max(18rem, 100svh - var(--chrome, 8rem) - 0.75rem);
    padding: clamp(var(--space-2), 2svh, var(--space-6)) var(--gap);
  }

  .front > .row {
    justify-content: space-between;
  }

  .top {
    gap: 0 var(--space-6);
    font-size: clamp(var(--type-s), min(2.4vw, 4.5svh), var(--type-2xl));
  }

  .prompt {
    align-self: center;
    font: 600 clamp(var(--type-xl), min(8vw, 13svh), var(--type-6xl)) / 1.2 var(--display);
    text-align: center;
  }

  .asking {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2) var(--gap);
  }

  .leaders {
    display: none;
  }

  @media (min-width: 36rem) {
    .closed {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    }

    .closed .leaders {
      display: grid;
      grid-area: 1 / 2 / 3;
    }
  }

  .end {
    align-content: center;
    width: min(100%, 36rem);
    margin: 0 auto;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: clamp(var(--space-1), 1.5svh, var(--space-3));
    font-size: clamp(var(--type-m), min(3.4vw, 6svh), var(--type-4xl));
    font-weight: 700;
  }

  .closed .choices {
    font-size: clamp(var(--type-m), min(2.6vw, 5svh), var(--type-3xl));
  }

  li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: clamp(2.5rem, 15svh, 8rem);
    padding: 0.1em 0.5em;
    border-radius: 0.5em;
    line-height: 1.1;
    transition: background 0.4s;
  }

  li > span:first-of-type {
    flex: 1;
    min-width: 0;
  }

  .out {
    background: var(--hollow);
    color: var(--ink-soft);
  }

  .typed {
    grid-column: span 2;
    justify-content: center;
    background: var(--card);
  }
</style>
