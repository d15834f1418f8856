<!-- @component A wide table with a row for each pupil, by name. Those who have left come last. -->
<script lang="ts" generics="Pupil extends { id: string; name: string; left?: boolean }">
  import type { Snippet } from "svelte";
  import { pupilAddress } from "../../../lib/browser/router.svelte";
  import { byName } from "../../../lib/text/languages";

  type Props = {
    id: string;
    label: string;
    pupils: Pupil[];
    headings: Snippet;
    cells: Snippet<[Pupil]>;
  };
  let { id, label, pupils, headings, cells }: Props = $props();
  const leavers = $derived(pupils.filter(({ left }) => left));
</script>

{#snippet rows(some: Pupil[])}
  {#each byName(some) as pupil (pupil.id)}
    <tr>
      <th scope="row"><a href={pupilAddress(id, pupil.id)}><bdi>{pupil.name}</bdi></a></th>
      {@render cells(pupil)}
    </tr>
  {/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="grid" role="region" aria-label={label} tabindex="0">
  <table>
    <thead>
      <tr><th scope="col">Pupil</th>{@render headings()}</tr>
    </thead>
    <tbody>{@render rows(pupils.filter(({ left }) => !left))}</tbody>
    {#if leavers.length}
      <tbody>
        <tr><th scope="rowgroup" class="label">Left the class</th></tr>
        {@render rows(leavers)}
      </tbody>
    {/if}
  </table>
</div>
