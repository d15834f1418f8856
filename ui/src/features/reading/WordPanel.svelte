<!-- @component The word that was tapped: what it means, and whether the reader knows it. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import { refresh } from "../../api/cache";
  import type { TextPage } from "../../api/schema";
  import Icon from "../../components/graphics/Icon.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import Entries from "../dictionary/Entries.svelte";
  import { texts } from "./api";
  import { around, STATES } from "./page";

  let { page, index, onclose }: { page: TextPage; index: number; onclose: () => void } = $props();
  const { text, word, state: standing, marked } = $derived(page.words[index]);
  const { sentence, rest } = $derived(around(page, index));
  const { language } = $derived(page);
  const marking = new Action();

  const toggle = () =>
    marking.run(() => texts.mark({ language, [marked ? "remove" : "add"]: [word] }));
</script>

<section aria-labelledby="tapped">
  <div class="top">
    <div aria-live="polite">
      <h2 id="tapped" lang={language} dir="auto">{text}</h2>
      <span class="label">{STATES[standing]}</span>
    </div>
    {#if marked || standing !== "known"}
      <button class="button" onclick={toggle}>
        {marked ? "Not known after all" : "I know it"}
      </button>
    {/if}
    <button class="button quiet" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
  </div>
  {#key index}
    <div class="entries">
      {#if marking.refusal}<ErrorMessage text={marking.refusal} />{/if}
      <Entries
        text={rest}
        place={{ word, text, language, sentence }}
        onadd={() => refresh("/texts")}
      />
    </div>
  {/key}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    overflow: hidden;
  }

  .top {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  .top div {
    flex: 1;
    min-width: 0;
    line-height: 1;
  }

  h2 {
    font-size: var(--type-m);
    overflow-wrap: anywhere;
  }

  .button {
    min-height: 2.25rem;
    font-size: var(--type-s);
  }

  .entries {
    padding: var(--space-2) var(--space-3) 0;
    overflow-y: auto;
  }
</style>
