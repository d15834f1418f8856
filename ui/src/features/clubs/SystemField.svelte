<script lang="ts">
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Select from "../../components/forms/Select.svelte";
  import { type System, SYSTEMS } from "./systems";

  type Props = { system: System; isTwice: boolean };
  let { system = $bindable(), isTwice = $bindable() }: Props = $props();
  const options = Object.entries(SYSTEMS).map(([key, { name }]) => [key, name] as [System, string]);
</script>

<div>
  <Select label="Pairing" bind:value={system} {options} />
  <p class="soft">{SYSTEMS[system].meaning}</p>
</div>
{#if system === "round_robin"}<Checkbox label="Each two meet twice" bind:checked={isTwice} />{/if}
