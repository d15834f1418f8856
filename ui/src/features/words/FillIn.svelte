<!-- @component Gives the bare words in a box their meanings, which can then be corrected there. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import type { FilledIn } from "../../api/schema";
  import { session } from "../../api/session.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { language as ownLanguage } from "../../locales/language.js";
  import { fillIn } from "./api";

  type Props = { text: string; language?: string; into?: string };
  let { text = $bindable(), language, into = ownLanguage }: Props = $props();
  const filling = new Action();
  let done = $state<FilledIn>();

  async function fill() {
    const asked = text;
    done = await session.asPlayer(() => fillIn({ text: asked, language, into }));
    if (text === asked) text = done.text;
  }
</script>

<button type="button" class="button" disabled={!text.trim()} onclick={() => filling.run(fill)}>
  Fill in the meanings
</button>
<div class="soft" role="status">
  {#if done?.text === text}
    <p>Words filled in from the dictionary: {done.filled}. Check their meanings.</p>
    {#if done.missing.length}<p>Not found: {done.missing.join(", ")}</p>{/if}
  {/if}
  {#if filling.refusal}<ErrorMessage text={filling.refusal} />{/if}
</div>

<style>
  div {
    flex-basis: 100%;
    overflow-wrap: anywhere;
  }
</style>
