<!-- @component Searches a word list, the site's or a player's, and removes the words it finds. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import Field from "../../../components/forms/Field.svelte";
  import WordChips from "../WordChips.svelte";

  /** `form` goes above the words and the children below. Other props go to the search field. */
  type Props = Omit<HTMLInputAttributes, "form"> & {
    title: string;
    found: { label: string; words: string[]; scrolls?: boolean };
    /** Resolves to whether the word was removed. */
    onremove?: (word: string) => Promise<boolean>;
    compact?: boolean;
    form?: Snippet;
  };
  let {
    title,
    found,
    onremove,
    compact,
    form,
    children,
    value = $bindable(),
    ...field
  }: Props = $props();
  const { label, words, scrolls } = $derived(found);
  const id = $props.id();
  let heading: HTMLElement;

  async function remove(word: string) {
    // The button goes with its word, and would take the focus with it.
    if (await onremove!(word)) heading.focus({ preventScroll: true });
  }
</script>

<section class={["panel", "stack", { "space-2": compact }]} aria-labelledby={id}>
  <h2 {id} tabindex="-1" bind:this={heading}>{title}</h2>
  <Field
    label="Words that start with"
    type="search"
    autocapitalize="none"
    autocomplete="off"
    {...field}
    bind:value
  />
  {@render form?.()}
  {#if words.length}
    <div class={{ scrolls }}>
      <WordChips {label} {words} lang={field.lang ?? undefined} onremove={onremove && remove} />
    </div>
  {/if}
  {@render children?.()}
</section>

<style>
  .scrolls {
    max-height: 13.5rem;
    padding: var(--space-1) 0;
    overflow-y: auto;
  }
</style>
