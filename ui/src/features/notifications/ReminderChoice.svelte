<!-- @component The hour of the daily reminder, where this browser can show one. -->
<script lang="ts">
  import { createQuery } from "@tanstack/svelte-query";
  import { messageOf } from "../../api/client";
  import Select from "../../components/forms/Select.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { hourOf } from "../../lib/text/dates";
  import { reminderQuery, setReminder } from "./reminder";

  const NONE = -1;
  const loaded = createQuery(reminderQuery);
  const hours = Array.from({ length: 24 }, (_, hour): [number, string] => [hour, hourOf(hour)]);
  let refusal = $state("");

  async function choose(hour: number) {
    refusal = await setReminder(hour === NONE ? null : hour).then(() => "", messageOf);
  }
</script>

{#if loaded.data}
  <div>
    {#key refusal}
      <Select
        label="Daily reminder"
        value={loaded.data.hour ?? NONE}
        options={[[NONE, "No reminder"], ...hours]}
        onchoose={choose}
      />
    {/key}
    <ErrorMessage text={refusal} />
  </div>
{/if}
