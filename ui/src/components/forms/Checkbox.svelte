<script lang="ts">
  type Props = { label: string; checked?: boolean; name?: string };
  let { label, checked = $bindable(), name }: Props = $props();
</script>

<label><input type="checkbox" {name} bind:checked />{label}</label>

<style>
  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 2.25rem;
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
