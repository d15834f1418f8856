<script lang="ts">
  import Select from "../../components/forms/Select.svelte";
  import { languageCodes, languageName } from "../../lib/text/languages";

  type Props = { label: string; value: string; onchoose: (code: string) => void };
  let { label, value, onchoose }: Props = $props();
  const known = languageCodes();
  const codes = $derived(known.includes(value) ? known : [value, ...known]);
</script>

<Select {label} {value} {onchoose} options={codes.map((code) => [code, languageName(code)])} />
