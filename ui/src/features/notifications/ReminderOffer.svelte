<!-- @component Offers a daily reminder, once, at the hour at which the learner has just studied. -->
<script lang="ts">
  import { Action } from "../../api/action.svelte";
  import ErrorMessage from "../../components/states/ErrorMessage.svelte";
  import { hourOf } from "../../lib/text/dates";
  import { isOffering, setReminder } from "./reminder";

  const hour = new Date().getHours();
  const action = new Action();
  let isSet = $state(false);

  const accept = async () => (isSet = await action.run(() => setReminder(hour)));
</script>

{#await isOffering() then isOffered}
  {#if isOffered}
    <div class="stack centred space-2" role="status">
      {#if isSet}
        <p>You will be reminded at {hourOf(hour)}, on days when cards wait.</p>
      {:else}
        <p><button class="button" onclick={accept}>Remind me each day at {hourOf(hour)}</button></p>
        <ErrorMessage text={action.refusal} centred />
      {/if}
    </div>
  {/if}
{/await}
