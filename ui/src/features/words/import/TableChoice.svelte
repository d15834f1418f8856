<!-- @component One choice of how a file is read as a table, where the file leaves it open. -->
<script lang="ts">
  import Select from "../../../components/forms/Select.svelte";
  import { draft, type TableChoice } from "./draft.svelte";

  const SEPARATORS = {
    tab: "A tab",
    comma: "A comma",
    semicolon: "A semicolon",
    dash: "A dash",
    hyphen: "A hyphen",
    arrow: "An arrow",
    equals: "An equals sign",
    colon: "A colon",
    slash: "A slash",
    bar: "A vertical bar",
    "wide-comma": "A full-width comma",
    brackets: "Round or square brackets",
    space: "Every space",
    spaces: "Several spaces",
    count: "The space before a number",
    definition: "The space before a definition",
    script: "A change of script",
    mixed: "Various marks",
    none: "Nothing: there is one column",
  };

  let { choice }: { choice: TableChoice } = $props();
  const { preview, read } = $derived(draft);
  const value = $derived(draft.choices[choice] ?? read?.[choice]);
</script>

{#if choice === "sheet"}
  {#if preview && preview.sheets.length > 1}
    <Select
      label="Which sheet has the words?"
      {value}
      options={preview.sheets.map((title) => [title, title])}
      onchoose={(sheet) => draft.readSheet(String(sheet))}
    />
  {/if}
{:else if choice === "header"}
  {#if typeof value === "boolean"}
    <Select
      label="Is the first row a header?"
      {value}
      options={[
        [true, "Yes, leave it out"],
        [false, "No, it holds words"],
      ]}
      onchoose={(header) => draft.readTable({ header })}
    />
  {/if}
{:else if value || !preview}
  <Select
    label="What is between the columns?"
    value={value ?? "none"}
    options={Object.entries(SEPARATORS)}
    onchoose={(separator) => draft.readTable({ separator })}
  />
{/if}
