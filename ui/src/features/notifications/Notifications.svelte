<script lang="ts">
  import { activeSubscription, canPush, startPush, stopPush } from "./push";
  import { Task } from "../../api/task.svelte";

  let isOn = $state(false);
  let wasRefused = $state(false);
  const task = new Task();

  const check = async () => (isOn = !!(await activeSubscription()));
  // With no connection it shows as off, and turning it on twice does no harm.
  check().catch(() => {});

  async function toggle() {
    if (isOn) await stopPush();
    else wasRefused = !(await startPush());
    await check();
  }
</script>

{#if canPush}
  <div class="row">
    <button class="button quiet" onclick={() => task.run(toggle)}>
      {isOn ? "Stop notifications" : "Notify me when it is my turn"}
    </button>
    <p class="soft" role="status">
      {task.refusal || (wasRefused ? "This browser did not allow notifications." : "")}
    </p>
  </div>
{/if}
