<!-- @component A question on a player's own screen: four large buttons, or one field. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { RoundQuestion } from "../../api/schema";
  import Form from "../../components/forms/Form.svelte";
  import AnswerField from "../../components/phrases/AnswerField.svelte";
  import Dictated from "../../components/phrases/Dictated.svelte";
  import { written } from "../../components/phrases/japanese-script.svelte";
  import PhrasePicture from "../../components/phrases/PhrasePicture.svelte";
  import PhraseText from "../../components/phrases/PhraseText.svelte";
  import { emsFor } from "../../lib/text/fitting";
  import Shape from "./Shape.svelte";

  type Props = {
    question: RoundQuestion;
    onanswer: (given: { choice?: number; text?: string }) => void;
  };
  let { question, onanswer }: Props = $props();
  const { number } = $derived(question);
  let typed = $state("");
  let field = $state<AnswerField>();

  $effect(() => {
    void number;
    typed = "";
    void tick().then(() => field?.focus());
  });
</script>

{#key number}
  {#if question.dictation}
    <!-- A room of devices must not all speak at once. -->
    <Dictated clue={question.asked} dictation={question.dictation} silent />
  {:else}
    <h2 class={{ clue: question.is_dictated }} style:--ems={emsFor([written(question.asked)], 2)}>
      {#if question.is_dictated && !question.prompt}
        Listen, and spell the word.
      {:else}
        {#if question.prompt}<PhrasePicture name={question.asked.picture} />{/if}
        <PhraseText phrase={question.asked} />
      {/if}
    </h2>
  {/if}
{/key}
{#if question.options.length}
  {const texts = $derived(question.options.map((option) => written(option)))}
  <div class="choices" style:--ems={emsFor(texts, 2)}>
    {#each question.options as option, choice}
      <button data-choice={choice} data-single-tap onclick={() => onanswer({ choice })}>
        <span><Shape {choice} /><PhraseText phrase={option} /></span>
      </button>
    {/each}
  </div>
{:else}
  <div class="typing">
    <Form class="stack space-2" onsend={() => typed.trim() && onanswer({ text: typed })}>
      <AnswerField
        bind:this={field}
        bind:value={typed}
        label="Your answer"
        language={question.language}
      />
      <div class="send" role="presentation" onmousedown={(event) => event.preventDefault()}>
        <button type="button" class="button" data-single-tap onclick={() => onanswer({ text: "" })}>
          I don't know
        </button>
        <button class="button primary">Send</button>
      </div>
    </Form>
  </div>
{/if}

<style>
  h2 {
    font-size: clamp(var(--type-l), min(8svh, 90vw / var(--ems)), var(--type-5xl));
    text-align: center;
  }

  .clue {
    font-size: clamp(var(--type-m), min(5svh, 90vw / var(--ems)), var(--type-3xl));
  }

  .choices {
    display: grid;
    flex: 1;
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
    min-height: 0;
  }

  .choices button {
    container-type: size;
    padding: var(--space-1);
    border: 0;
    border-radius: 1rem;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .choices button > span {
    display: flex;
    flex-direction: column;
    gap: 0.1em 0.35em;
    align-items: center;
    justify-content: center;
    font-size: clamp(var(--type-s), min(22cqh, 22cqw, 92cqw / var(--ems)), var(--type-5xl));

    @container (min-aspect-ratio: 1.6) {
      flex-direction: row;
      font-size: clamp(var(--type-s), min(32cqh, 92cqw / (var(--ems) + 1.3)), var(--type-5xl));
    }
  }

  .typing {
    align-self: center;
    width: min(100%, 36rem);
  }

  .send {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
