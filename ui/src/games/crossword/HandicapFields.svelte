<!-- @component What each player of a new game is given, or is held to. It follows its form's seats. -->
<script module lang="ts">
  import type { Handicap } from "../../api/schema";

  /** By seat. The fields go by person, with whoever fills them in first. */
  export function readHandicaps(form: FormData): Handicap[] {
    const people = upTo(0, Number(form.get("players") ?? 2) - 1).map((person) => ({
      points: Number(form.get(`points-${person}`)),
      minutes: Number(form.get(`minutes-${person}`)),
      days: Number(form.get(`days-${person}`)),
      hints: form.has(`hints-${person}`),
      common: form.has(`common-${person}`),
    }));
    if (!people.some((each) => Object.values(each).some(Boolean))) return [];
    return inOrderOfPlay(form, people[0], people.slice(1));
  }
</script>

<script lang="ts">
  import { on } from "svelte/events";
  import Checkbox from "../../components/forms/Checkbox.svelte";
  import Field from "../../components/forms/Field.svelte";
  import { upTo } from "../../lib/numbers";
  import { inOrderOfPlay, YOU } from "../shared/seats";

  let { clock }: { clock: string } = $props();
  let players = $state(2);
  const PEOPLE = [YOU, "Your opponent", "Your second opponent", "Your third opponent"];

  function followSeats(details: HTMLElement) {
    const form = details.closest("form")!;
    return on(form, "change", () => (players = Number(new FormData(form).get("players") ?? 2)));
  }
</script>

<details {@attach followSeats}>
  <summary>Between unequal players</summary>
  <div class="stack space-3">
    <p class="soft">A game with any of these is not rated.</p>
    {#each PEOPLE.slice(0, players) as who, person}
      <div class="stack space-1" role="group" aria-label={who}>
        <strong>{who}</strong>
        <Field
          label="Points to start with"
          name="points-{person}"
          type="number"
          min="0"
          max="500"
        />
        {#if clock === "minutes"}
          <Field label="More minutes" name="minutes-{person}" type="number" min="0" max="180" />
        {:else if clock === "days"}
          <Field label="More days" name="days-{person}" type="number" min="0" max="30" />
        {/if}
        <Checkbox label="May take hints" name="hints-{person}" />
        <Checkbox label="Held to common words" name="common-{person}" />
      </div>
    {/each}
  </div>
</details>

<style>
  summary {
    padding: var(--space-2) 0;
  }

  p {
    font-size: var(--type-xs);
  }
</style>
