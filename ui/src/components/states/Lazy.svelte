<!-- @component Another component, fetched when it is first shown. -->
<script module lang="ts">
  import type { Component } from "svelte";

  export type Loader<Props extends Record<string, any> = any> = () => Promise<{
    default: Component<Props>;
  }>;

  const loaded = new Map<Loader, Component<any>>();

  export const preload = async (load: Loader) => {
    if (!loaded.has(load)) loaded.set(load, (await load()).default);
    return loaded.get(load)!;
  };
</script>

<script lang="ts">
  import Offline from "./Offline.svelte";

  let { load, ...props }: { load: Loader; [name: string]: unknown } = $props();
  // Derived, so that a change in the other props keeps what is shown.
  const loader = $derived(load);
  const loading = $derived(loaded.get(loader) ?? preload(loader));
</script>

{#await loading then Shown}<Shown {...props} />{:catch}<Offline />{/await}
