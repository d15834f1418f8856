<!-- @component Who in one class gets some work: all of it, a group, or pupils by name. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import Select from "../../../components/forms/Select.svelte";
  import { classes } from "../api";
  import { groupsOf, pupilsOf } from "../pupils/members";
  import PupilBoxes from "../pupils/PupilBoxes.svelte";

  type Props = { id: string; label: string; chosen: string[] | null };
  let { id, label, chosen = $bindable() }: Props = $props();
  const [ALL, BY_NAME] = [-1, -2];
  const loaded = createQuery(() => ({ ...classes.pageQuery(id), refetchInterval: false }));
  const groups = $derived(groupsOf(loaded.data));
  let isByName = $state(false);
  const group = $derived(
    groups.findIndex(
      ({ ids }) => ids.length === chosen?.length && ids.every((it) => chosen!.includes(it)),
    ),
  );
  const way = $derived(!chosen ? ALL : isByName || group < 0 ? BY_NAME : group);

  function choose(to: number) {
    [chosen, isByName] = [to === ALL ? null : (groups[to]?.ids ?? chosen ?? []), to === BY_NAME];
  }
</script>

<div class={["stack", "space-2", { wide: way === BY_NAME }]}>
  <Select
    {label}
    value={way}
    options={[
      [ALL, "The whole class"],
      ...groups.map(({ name, ids }, at): [number, string] => [at, `${name} (${ids.length})`]),
      [BY_NAME, "Pupils by name"],
    ]}
    onchoose={choose}
  />
  {#if chosen && way === BY_NAME}<PupilBoxes pupils={pupilsOf(loaded.data)} bind:chosen />{/if}
</div>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>
