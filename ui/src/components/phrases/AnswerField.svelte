<!-- @component The field for a typed answer. In Japanese it turns romaji into kana as one types, and
other languages have keys for their accents. -->
<script lang="ts">
  import { accentsOf, isJapanese } from "../../lib/text/languages";
  import { script } from "./japanese-script.svelte";

  type Props = { label: string; language: string; value: string; keepsRomaji?: boolean };
  let { label, language, value = $bindable(), keepsRomaji }: Props = $props();
  let input: HTMLInputElement;
  let toKana = $state<typeof import("wanakana").toKana>();
  const wantsKana = $derived(isJapanese(language) && script.value !== "romaji" && !keepsRomaji);

  $effect(() => {
    // Without it, as when offline, romaji is as good an answer.
    if (wantsKana) import("wanakana").then((module) => (toKana = module.toKana), console.info);
  });

  export const focus = () => input.focus({ preventScroll: true });

  function insert(letter: string) {
    const { selectionStart: start, selectionEnd: end } = input;
    input.setRangeText(letter, start ?? value.length, end ?? value.length, "end");
    value = input.value;
    focus();
  }

  function oninput(event: Event) {
    value = input.value;
    if (!wantsKana || !toKana || (event as InputEvent).isComposing) return;
    const caret = input.selectionStart ?? value.length;
    // "nn" is ん, as in "konnya". Before a vowel it is ん and then な, as in "onna".
    const typed = value.slice(0, caret).toLowerCase();
    const [, done, waiting] = typed.match(/^(.*?)(n{1,3}y?)?$/s)!;
    const before = toKana(done.replace(/nn(?![aiueo])/g, "n'")) + (waiting ?? "");
    value = input.value = before + value.slice(caret);
    input.setSelectionRange(before.length, before.length);
  }
</script>

<label class="field">
  <span class="visually-hidden">{label}</span>
  <input
    bind:this={input}
    {value}
    {oninput}
    placeholder={label}
    lang={language}
    dir="auto"
    autocomplete="off"
    autocapitalize="none"
    autocorrect="off"
    spellcheck="false"
    writingsuggestions="false"
    data-gramm="false"
    enterkeyhint="go"
  />
</label>
{#if accentsOf(language).length}
  <div role="group" aria-label="Accents">
    {#each accentsOf(language) as letter}
      <button
        type="button"
        lang={language}
        onmousedown={(event) => event.preventDefault()}
        onclick={() => insert(letter)}
      >
        {letter}
      </button>
    {/each}
  </div>
{/if}

<style>
  label > input {
    min-height: 3rem;
    font-size: var(--type-l);
    text-align: center;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  button {
    flex: 1 0 1.5rem;
    max-width: 2.75rem;
    height: 2.25rem;
    padding: 0;
    border: 1px solid var(--tile-edge);
    border-radius: 0.4rem;
    background: var(--tile);
    color: var(--tile-ink);
    font-weight: 700;
  }
</style>
