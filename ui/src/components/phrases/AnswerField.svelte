<!-- @component The field for a typed answer. In Japanese it turns romaji into kana as one types. -->
<script lang="ts">
  import { isJapanese } from "../../lib/text/languages";
  import { script } from "./japanese-script.svelte";

  type Props = { label: string; language: string; value: string };
  let { label, language, value = $bindable() }: Props = $props();
  let input: HTMLInputElement;
  let toKana = $state<typeof import("wanakana").toKana>();
  const wantsKana = $derived(isJapanese(language) && script.value !== "romaji");

  $effect(() => {
    // Without it, as when offline, romaji is as good an answer.
    if (wantsKana) import("wanakana").then((module) => (toKana = module.toKana), console.info);
  });

  export const focus = () => input.focus({ preventScroll: true });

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
    enterkeyhint="go"
  />
</label>

<style>
  label > input {
    min-height: 3rem;
    font-size: var(--type-l);
    text-align: center;
  }
</style>
