<!-- @component A labelled menu. Each option is a value and what it is called. -->
<script lang="ts" generics="Value">
  type Props = {
    label: string;
    value: Value;
    options: [Value, string][];
    onchoose?: (value: Value) => void;
  };
  let { label, value = $bindable(), options, onchoose = (to) => (value = to) }: Props = $props();
</script>

<label class="field">
  {label}
  <select {value} onchange={(event) => onchoose(options[event.currentTarget.selectedIndex][0])}>
    {#each options as [option, name]}<option value={option}>{name}</option>{/each}
  </select>
</label>
