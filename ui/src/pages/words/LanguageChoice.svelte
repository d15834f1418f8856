<script lang="ts">
  import Choice from "./Choice.svelte";
  import { languageCodes, languageName } from "./languages";

  type Props = { label: string; value: string; onchoose: (code: string) => void };
  let { label, value, onchoose }: Props = $props();
  const known = languageCodes();
  const codes = $derived(known.includes(value) ? known : [value, ...known]);
</script>

<Choice {label} {value} {onchoose} options={codes.map((code) => [code, languageName(code)])} />
