<!-- @component A labelled input, with the reason beside it when its value was refused. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import ErrorMessage from "../states/ErrorMessage.svelte";

  type Props = HTMLInputAttributes & { label: string; refusal?: string };
  let { label, refusal = "", value = $bindable(), ...input }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label class="field">
    {label}<input {...input} bind:value aria-invalid={!!refusal} aria-describedby={id} />
  </label>
  <ErrorMessage {id} text={refusal} />
</div>
